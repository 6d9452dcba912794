//! The man page.

use std::io::Write;

use anyhow::Result;
use itertools::join;

use super::arguments;

/// One page, with a section for each command.
pub fn print_page() -> Result<()> {
    fn sections(parent: &clap::Command, page: &mut Vec<u8>) -> std::io::Result<()> {
        for command in parent.get_subcommands() {
            let name = command.get_bin_name().unwrap_or_default().to_uppercase();
            let own = command.clone().mut_args(|argument| {
                if argument.is_global_set() || argument.get_id() == "help" {
                    argument.hide(true)
                } else {
                    argument
                }
            });
            let man = clap_mangen::Man::new(own);
            let mut section = Vec::new();
            man.render_synopsis_section(&mut section)?;
            man.render_description_section(&mut section)?;
            man.render_options_section(&mut section)?;
            let body = String::from_utf8_lossy(&section);
            writeln!(
                page,
                ".SH \"{name}\"\n{}",
                join(
                    body.lines().map(|line| if line.starts_with(".SH") { ".PP" } else { line }),
                    "\n"
                )
            )?;
            sections(command, page)?;
        }
        Ok(())
    }
    let mut command = arguments::command().disable_help_subcommand(true);
    let mut page = Vec::new();
    command.build();
    let man = clap_mangen::Man::new(command.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    sections(&command, &mut page)?;
    Ok(std::io::stdout().write_all(&page)?)
}
