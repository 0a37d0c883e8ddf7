//! Shell completions and the man page, both made from the flag definitions.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::cli::Cli;

pub fn completions(shell: Shell, out: &mut impl Write) -> io::Result<()> {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "weasel", &mut script);
    out.write_all(&script)
}

/// One page, with a section for each command.
pub fn man_page(out: &mut impl Write) -> io::Result<()> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let man = Man::new(program.clone());
    man.render_title(out)?;
    man.render_name_section(out)?;
    man.render_synopsis_section(out)?;
    man.render_options_section(out)?;
    writeln!(out, ".SH NOTES")?;
    after_help(&program, out)?;
    program.get_subcommands().try_for_each(|command| section(command, out))
}

/// Writes the section for `command`, and then one for each of its subcommands.
fn section(command: &Command, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, ".SH \"{}\"", command.get_bin_name().unwrap_or_default().to_uppercase())?;
    let own_flags = command.clone().mut_args(|flag| {
        let is_shared = flag.is_global_set() || flag.get_id() == "help";
        flag.hide(is_shared)
    });
    let mut roff = Vec::new();
    let man = Man::new(own_flags);
    man.render_description_section(&mut roff)?;
    man.render_options_section(&mut roff)?;
    // Each part comes with a section heading of its own, which would split the command's section.
    for line in String::from_utf8_lossy(&roff).lines().filter(|line| !line.starts_with(".SH")) {
        writeln!(out, "{line}")?;
    }
    after_help(command, out)?;
    command.get_subcommands().try_for_each(|inner| section(inner, out))
}

/// Writes the text that follows the flags in `--help`. Its line breaks are kept, since the examples line up in columns.
fn after_help(command: &Command, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, ".PP\n.nf")?;
    for line in command.get_after_help().map(ToString::to_string).unwrap_or_default().lines() {
        // `\&` keeps roff from reading the line as a request, and the other two escapes print a backslash and a hyphen.
        writeln!(out, "\\&{}", line.replace('\\', "\\e").replace('-', "\\-"))?;
    }
    writeln!(out, ".fi")
}
