//! Python.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, io};

use finalist_hunt::Checks;
use finalist_words::say;

use super::{Made, Site, named_tool};
use crate::Error;
use crate::confine::toolchain::installation;
use crate::group::StackRequest;
use crate::run::Launch;

/// On Windows, the installer may put only `py` on the `PATH`.
const WINDOWS_NAMES: [&str; 3] = ["python", "py", "python3"];
/// Prints the interpreter's path, which starts faster than a launcher, and then its library's
/// folders. The first of `sys.path` is the working folder.
const WHERE: &str = "import sys; print(sys.executable or '', *filter(None, sys.path), sep='\\n')";
const CHECK_SYNTAX: &str = "import sys; sys.path = list(filter(None, sys.path)); sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub fn build(site: &Site<'_>) -> Result<Made, Error> {
    let mut python = named_tool("PYTHON").map_or_else(|| usual(site), Ok)?;
    // A judge's Python has none of the coach's own modules.
    let others = env::var_os("PYTHONPATH").filter(|_| site.setting.batch.is_none());
    let others = others.unwrap_or_default();
    // It speaks UTF-8, and a traceback must have the source's name in it.
    let encoding = Vec::from_iter(cfg!(windows).then(|| ("PYTHONUTF8", "1".into())));
    let with_variables = |mut launch: Launch, modules: OsString| {
        launch.variables.extend(encoding.iter().cloned().chain([("PYTHONPATH", modules)]));
        launch
    };

    let ask = [python.clone(), words!["-c", WHERE]].concat();
    let places = site.launch(with_variables(ask.into(), others.clone()))?.stdout;
    let places: Vec<_> = String::from_utf8_lossy(&places).lines().map(PathBuf::from).collect();
    let mut tools = installation(&python);
    if let Some(interpreter) = places.first().filter(|path| path.is_file()) {
        tools.extend(installation(&[interpreter.into()]));
        if let [only] = &mut python[..] {
            *only = interpreter.into();
        }
    }
    let walls = site.walls([tools, places].concat())?;
    let check = [python.clone(), words!["-c", CHECK_SYNTAX, site.path]].concat();
    site.launch(with_variables(site.tool(check, walls.as_ref()), others.clone()))?;

    let path = std::path::absolute(&site.path)?;
    let launch = |options: Vec<OsString>, ours: Option<&Path>| {
        let folders = ours.into_iter().chain([site.home]).map(Path::to_owned);
        let modules = env::join_paths(folders.chain(env::split_paths(&others)));
        let words = [python.clone(), options, words![path]].concat();
        let launch = Launch { walls: walls.clone(), ..words.into() };
        with_variables(launch, modules.unwrap_or(others.clone()))
    };
    let watcher = include_bytes!("../../support/sitecustomize.py");
    let watcher = cfg!(windows).then(|| site.write("sitecustomize.py", watcher)).transpose()?;
    let checked = Launch {
        stack_request: Some(StackRequest::Abort),
        ..launch(words!["-B", "-u", "-X", "faulthandler"], watcher.map(|_| site.folder))
    };
    let server = site.write("finalist-forks.py", include_bytes!("../../support/forks.py"))?;
    Ok(Made {
        plain: launch(words!["-B"], None),
        server: Some(launch(words!["-B", server], None)),
        checked: Some((Checks::Full, checked)),
        ..Made::default()
    })
}

fn usual(site: &Site<'_>) -> Result<Vec<OsString>, Error> {
    if cfg!(unix) {
        return Ok(words!["python3"]);
    }
    for name in WINDOWS_NAMES {
        // `python` may be Python 2, or a stub that only points to the Microsoft Store.
        match site.launch(words![name, "-c", "import faulthandler"].into()) {
            Err(Error::Build(_) | Error::Start(..)) => {}
            ran => return ran.map(|_| words![name]),
        }
    }
    Err(Error::Start("python".into(), io::Error::new(io::ErrorKind::NotFound, say!("no-python"))))
}
