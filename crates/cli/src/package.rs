//! `finalist P package`

use std::fs;
use std::path::{Path, PathBuf};

use finalist_package::{Added, Package, Version};
use finalist_problem::Problem;
use finalist_words::say;

use crate::args::{self, PackageFormat};
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::output::{self, print};
use crate::terminal;

pub fn run<P: Problem>(args: &args::Package) -> Outcome {
    let version = match args.format {
        PackageFormat::Legacy => Version::Legacy,
        PackageFormat::V2025_09 => Version::V2025_09,
        PackageFormat::Hydro => Version::Hydro,
        PackageFormat::Luogu => Version::Luogu,
        PackageFormat::Fps => Version::Fps,
    };
    let (place, extras) = (&args.place, extras_folder(&args.place));
    let ends_in = |wanted| place.extension().is_some_and(|own| own.eq_ignore_ascii_case(wanted));
    let is_zip = ends_in("zip");
    let is_icpc = version.is_icpc();
    let is_folder = is_icpc && !is_zip;
    let ending = if version == Version::Fps { "xml" } else { "zip" };
    if !is_icpc && !is_zip && !ends_in(ending) {
        let (format, name) =
            (ending.to_uppercase(), terminal::shown(&place.with_extension(ending)));
        return Err(Failure::file("package", place, say!("other-format", format, name)));
    }
    let refuse = |path: &Path, error| Failure::io("package", path, error);
    if is_folder {
        Package::check_folder(place).map_err(|error| refuse(place, error))?;
    } else if place.symlink_metadata().is_ok() {
        return Err(Failure::file("package", place, say!("exists")));
    } else if !is_icpc {
        Package::check_folder(&extras).map_err(|error| refuse(&extras, error))?;
    }

    let added = args.add.iter().map(|path| read::<P>(path)).collect::<Outcome<_>>()?;
    let seed = args.seed.or_fresh();
    let package = Package::with_added::<P>(version, seed, added).map_err(Failure::refusal)?;
    if is_folder {
        package.write(place).map_err(|error| refuse(place, error))?;
    } else {
        output::save(
            place,
            &package.to_file(is_zip).map_err(|error| refuse(place, error))?,
            false,
        )?;
    }
    if let Some(error) = (!is_icpc).then(|| package.write_extras(&extras).err()).flatten() {
        _ = fs::remove_file(place);
        return Err(refuse(&extras, error));
    }
    if is_folder && ends_in("xml") {
        terminal::note(say!("package-not-xml"));
    } else if is_icpc && !is_id(place, is_zip) {
        terminal::note(say!("package-name"));
    }
    print(package.summary(&terminal::shown(place), &terminal::shown(&extras), seed))
}

fn extras_folder(file: &Path) -> PathBuf {
    let mut name = file.with_extension("").into_os_string();
    name.push("-extras");
    name.into()
}

fn is_id(place: &Path, is_zip: bool) -> bool {
    let path = place.canonicalize().unwrap_or_default();
    let name = if is_zip { path.file_stem() } else { path.file_name() }.unwrap_or_default();
    name.as_encoded_bytes().iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}

fn read<P: Problem>(path: &Path) -> Outcome<Added<P::Case>> {
    let cases = Input::open(Some(path))?.read_all::<P>("package")?;
    Ok(Added { name: terminal::shown(path.file_name().unwrap_or_default().as_ref()), cases })
}
