//! Canvas's gradebook export. Its headers are English in every language.
//!
//! The importer needs the columns up to `Section`. Of the others only the one assignment goes back,
//! since a stale cell would overwrite a newer grade.

use anyhow::{Context, Result, bail};

use super::{Grid, Person};
use crate::escape::escape_name;
use crate::mark::class::{Origin, Student};
use crate::output::cell;

/// The columns of the user's number and of the section.
fn identity(header: &[String]) -> Option<(usize, usize)> {
    let names: Vec<&str> = header.iter().map(|name| name.trim()).collect();
    let number = match names[..] {
        ["Student", "ID", ..] => 1,
        ["LastName", "FirstName", "ID", ..] => 2,
        _ => return None,
    };
    Some((number, names.iter().position(|&name| name == "Section")?))
}

pub fn is_an_export(lines: &[Vec<String>]) -> bool {
    lines.first().is_some_and(|header| identity(header).is_some())
}

pub fn is_sure(student: &Student, _: &Person) -> bool {
    student.origins().any(|origin| matches!(origin, Origin::Canvas { is_sure: true, .. }))
}

pub fn read(lines: Vec<Vec<String>>, wanted: Option<&str>) -> Result<Grid> {
    let (number, section) = identity(&lines[0]).context("it has no header")?;
    let column = assignment(&lines[0], wanted)?;
    let possible = lines.iter().find(|line| line[0].trim() == "Points Possible");
    // Canvas writes two decimals, so `1,000` is not one point.
    let is_plain = |text: &&str| text.split(['.', ',']).skip(1).all(|decimals| decimals.len() <= 2);
    let points = possible.map(|line| line[column].trim()).filter(is_plain).and_then(cell::number);
    let points = points.filter(|&points| points > 0.0).with_context(|| {
        let title = escape_name(&lines[0][column]);
        format!("{title} has no points below 1000\nhelp: give it some on Canvas, and export again")
    })?;
    let kept = |line: &Vec<String>| [&line[..=section], &line[column..=column]].concat();
    let person = |line: &Vec<String>| Person {
        name: line[..number].join(", "),
        number: line[number].trim().to_owned(),
        cells: kept(line),
    };
    let people = lines[1..].iter().map(person).filter(|person| !person.number.is_empty());
    Ok(Grid {
        header: kept(&lines[0]),
        people: people.collect(),
        grade_column: section + 1,
        points,
    })
}

/// Each assignment's column is called `Title (number)`.
fn assignment(header: &[String], wanted: Option<&str>) -> Result<usize> {
    let mut all: Vec<String> = Vec::new();
    let mut fitting: Vec<usize> = Vec::new();
    for (column, name) in header.iter().map(|name| name.trim()).enumerate() {
        let parts = name.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
        let Some((title, number)) = parts.filter(|(_, number)| number.parse::<u64>().is_ok())
        else {
            continue;
        };
        all.push(format!("\n  {}", escape_name(name)));
        if wanted.is_some_and(|wanted| [name, title, number].contains(&wanted.trim())) {
            fitting.push(column);
        }
    }
    let cause = match (wanted.map(escape_name), &fitting[..]) {
        (_, &[only]) => return Ok(only),
        (None, _) => "it holds a column for each assignment".to_owned(),
        (Some(wanted), []) => format!("no assignment is called {wanted}"),
        (Some(wanted), _) => format!("several assignments are called {wanted}"),
    };
    bail!("{cause}\nhelp: give --column the title or the number of one of these:{}", all.concat())
}
