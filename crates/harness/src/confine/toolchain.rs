//! The files and variables that compilers and interpreters need.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

/// Under a prefix such as `/usr` or `~/.local`, only these folders hold tools. The rest may hold a
/// class, as `/usr/src` often does in a container.
const TOOL_FOLDERS: [&str; 9] =
    ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "conf", "Cellar"];
const SYSTEM_PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];
const SYSTEM_PATHS: [&str; 7] =
    ["/usr/share", "/nix/store", "/gnu/store", "/snap", "/dev/random", "/dev/urandom", "/dev/zero"];
/// How the names start of the settings in `/etc` that tools read.
const SETTINGS: [&str; 8] =
    ["ld.so", "ld-musl", "localtime", "clang", "java", "crypto-policies", "python", "pypy"];
/// Each lists more folders of headers or libraries.
const SEARCH_PATHS: [&str; 5] =
    ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "LD_LIBRARY_PATH"];
/// How the names start of the other variables that tools read.
const VARIABLES: [&str; 11] = [
    "PATH", "HOME", "LANG", "LC_", "JAVA_", "_JAVA_", "JDK_", "PYTHON", "PYENV_", "RUSTUP_", "NIX_",
];

/// What any program may read.
pub fn system() -> Vec<PathBuf> {
    static PATHS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
        let tools = SYSTEM_PREFIXES.iter().flat_map(|prefix| tool_folders(Path::new(prefix)));
        let is_setting = |name: &str| SETTINGS.iter().any(|start| name.starts_with(start));
        let lists = SEARCH_PATHS.iter().filter_map(env::var_os);
        let searched = lists.flat_map(|list| Vec::from_iter(env::split_paths(&list)));
        tools
            .chain(SYSTEM_PATHS.map(PathBuf::from))
            .chain(entries(Path::new("/etc"), is_setting))
            .chain(searched.filter(|path| path.is_absolute()))
            .collect()
    });
    PATHS.clone()
}

/// What the tool that `command` starts needs: its own installation, and whatever its options name.
pub fn installation(command: &[OsString]) -> Vec<PathBuf> {
    let search_path = env::var_os("PATH").unwrap_or_default();
    let mut paths = Vec::new();
    for word in command {
        // A word may be a wrapper's own command, as in `ccache g++`.
        let mut places = env::split_paths(&search_path).map(|folder| folder.join(word));
        let program = places.find(|path| path.is_file());
        let target = program.iter().flat_map(|path| path.canonicalize()).collect::<Vec<_>>();
        for path in program.into_iter().chain(target) {
            paths.extend(around(&path));
            paths.push(path);
        }
        paths.extend(named_by(word));
    }
    paths
}

/// The folders that were installed with `program`.
fn around(program: &Path) -> Vec<PathBuf> {
    let Some((folder, prefix)) = program.parent().zip(program.ancestors().nth(2)) else {
        return Vec::new();
    };
    match folder.file_name().and_then(OsStr::to_str) {
        // The system's own are readable already.
        _ if SYSTEM_PREFIXES.iter().any(|system| prefix == Path::new(system)) => Vec::new(),
        Some("bin") => tool_folders(prefix),
        // A version manager keeps its settings and every version beside its shims.
        Some("shims") => vec![prefix.into()],
        _ => Vec::new(),
    }
}

/// GCC also has a folder named after its target, and a virtual environment has its one setting.
fn tool_folders(prefix: &Path) -> Vec<PathBuf> {
    entries(prefix, |name| {
        TOOL_FOLDERS.contains(&name) || name.contains("-linux-") || name == "pyvenv.cfg"
    })
}

fn entries(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let all = fs::read_dir(folder).into_iter().flatten().flatten();
    all.filter(|entry| entry.file_name().to_str().is_some_and(&is_wanted))
        .map(|entry| entry.path())
        .collect()
}

/// The path in a word such as `/opt/acl`, `-Iinclude` or `--sysroot=/opt/root`.
fn named_by(word: &OsStr) -> Option<PathBuf> {
    let word = word.to_str()?;
    let path = match word.split_once('=') {
        _ if ["-I", "-L", "-B"].contains(&word.get(..2)?) => &word[2..],
        Some((_, value)) if value.contains('/') => value,
        _ => Some(word).filter(|word| word.contains('/'))?,
    };
    Path::new(path).canonicalize().ok()
}

/// Whether a toolchain may need the environment variable with this `name`.
pub fn needs_variable(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    VARIABLES.iter().chain(&SEARCH_PATHS).any(|start| name.starts_with(start))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_tool_in_a_home_folder_does_not_open_the_rest_of_it() {
        let home = tempfile::tempdir().unwrap();
        let home = home.path().canonicalize().unwrap();
        for folder in ["bin", "lib", "class", "headers"] {
            fs::create_dir(home.join(folder)).unwrap();
        }
        fs::write(home.join("bin/cxx"), "").unwrap();
        let option = format!("-I{}", home.join("headers").display());
        let mut found = installation(&[home.join("bin/cxx").into(), option.into(), "-O2".into()]);
        found.sort();
        found.dedup();
        assert_eq!(found, ["bin", "bin/cxx", "headers", "lib"].map(|own| home.join(own)));
    }
}
