//! `quad gaia`.

use std::path::PathBuf;

use super::io::{Refusal, complain, read, warn, write};
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::text;
use crate::gaia::files::dialect::Dialect;
use crate::gaia::files::origin::Loaded;
use crate::gaia::files::{export, load, report, save};
use crate::gaia::rules::turns::run_until;
use crate::gaia::rules::world::{Stats, World};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The world, such as gaia.sav
    file: PathBuf,
    /// How long to run it, in the world's time
    #[arg(long = "seconds", value_name = "SECONDS", default_value = "0", value_parser = milliseconds)]
    run_ms: u64,
    /// Gives the same run as this seed does in the page; our own saves carry theirs [default: random]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Play by the courses' rules as written: nothing returns, expires or wears off
    #[arg(long)]
    no_renewal: bool,
    /// Write a save that resumes exactly
    #[arg(long, value_name = "OUT")]
    save: Option<PathBuf>,
    /// Write the world in the dialect that it came in
    #[arg(long, value_name = "OUT")]
    export: Option<PathBuf>,
    /// Let --save or --export replace FILE itself with a file of the other kind
    #[arg(long)]
    force: bool,
}

impl Arguments {
    /// A course's program can't read our save, and an export doesn't hold all that a save does.
    fn check_replacing(&self, is_save: bool) -> Outcome {
        if self.save.is_some() && self.save == self.export {
            return Err(Diagnostic::new("--save and --export name one file, which can't hold both"));
        }
        let (output, fault) = match is_save {
            true => (&self.export, "--export would replace this save with a file that holds less"),
            false => {
                (&self.save, "--save would replace this course file with JSON, which the course's program can't read")
            }
        };
        let real_path = |file: &PathBuf| file.canonicalize().ok();
        if !self.force && output.as_ref().and_then(real_path).is_some_and(|real| Some(real) == real_path(&self.file)) {
            return Err(Diagnostic::new(format!("{fault}; name another file, or add --force")));
        }
        Ok(())
    }
}

fn milliseconds(seconds: &str) -> Result<u64, &'static str> {
    let ms = text::thousandths(seconds).filter(|ms| (0..=1_000_000_000).contains(ms));
    ms.map(|ms| ms as u64).ok_or("give a number of seconds from 0 to 1000000")
}

pub(crate) fn run(arguments: &Arguments, seed: u64, as_json: bool) -> Result<String, Refusal> {
    let Loaded { mut world, origin, warnings } = read(&arguments.file, "gaia", |text| {
        let loaded = load::file(text, seed)?;
        arguments.check_replacing(save::looks_like_save(text))?;
        Ok(loaded)
    })?;
    warn(&arguments.file, &warnings);
    world.renewal &= !arguments.no_renewal;
    if arguments.run_ms > 0 {
        let end_ms = world.now_ms() + arguments.run_ms;
        run_until(&mut world, end_ms, &mut || true, &mut |_| {});
    }
    if let Some(file) = &arguments.save {
        write(file, &save::write(&world, &origin))?;
    }
    if let Some(file) = &arguments.export {
        let export = export::export(&world, &origin);
        write(file, &export.text)?;
        if !export.left_out.is_empty() {
            complain(file, "warning", &Diagnostic::new(format!("left out: {}", export.left_out.join("; "))));
        }
    }
    Ok(if as_json { report::json(&world, &warnings) } else { describe(&world, origin.dialect) })
}

fn describe(world: &World, dialect: Dialect) -> String {
    let Stats { delivered, gathered, transformations, sources_lost } = world.stats;
    let mut text = format!(
        "{}\n{}",
        report::summary(world, dialect),
        report::why_idle(world).map_or(String::new(), |why| format!("{why}\n"))
    );
    text += &format!(
        "After {} s with seed {}: gathered {gathered}, delivered {delivered}, transformations {transformations}, sources lost {sources_lost}.\n\n",
        world.now_ms() as f64 / 1000.0,
        world.luck.seed,
    );
    for kind in world.kinds().iter().filter(|kind| kind.count > 0) {
        text += &format!("{:>7}  {}\n", kind.count, kind.name);
    }
    text
}
