//! The judge's advice in words.

use super::Audience;
use crate::escape::escape_name;
use crate::judge::advice::{Given, Hint, MainHint, Warning};
use crate::phrase::count;

const INPUT_FORMAT: &str = "The first line of stdin is the number of cases. Each case is a line \
    with the number of heaps, then one line with all the heaps, and gets one answer.";
const REOPENS: &str = "It calls freopen, but the judge uses stdin and stdout. Remove the calls, or \
    put them between #ifndef ONLINE_JUDGE and #endif.";
const NEITHER: &str = "so it is no program, and it is not the class";

pub fn main_hint(main_hint: &MainHint) -> String {
    match main_hint {
        MainHint::TakenForCpp(path) => format!(
            "{} was taken for C++, as its ending names no language. If it is C, Java, Python, Go or \
             Rust, rename it. A program in any other language is judged by its command: \
             ordered-nim judge -- COMMAND. A class can be judged only in C++, Java or Python.",
            escape_name(path)
        ),
        MainHint::NoMain { starter } => {
            format!("It has no main, {NEITHER}. {}", compare_with(starter))
        }
        MainHint::NoJavaMain { starter } => format!(
            "It has no public static void main(String[] args), nor another main that this JDK \
             would run, {NEITHER}. {}",
            compare_with(starter)
        ),
        MainHint::NoClass { starter } => {
            format!("It does not hold the class. {}", compare_with(starter))
        }
        MainHint::NeverRead => format!("It never read its input. {INPUT_FORMAT}"),
        MainHint::NotTheClass { starter } => format!(
            "It never read its input from stdin, and by its names it may be meant as the class. {}",
            compare_with(starter)
        ),
        MainHint::ReopensStreams => REOPENS.to_owned(),
    }
}

fn compare_with(starter: &str) -> String {
    format!(
        "A file is only judged as the class if it has exactly this shape. Compare each name, \
         parameter and type:\n\n{}",
        textwrap::indent(starter.trim_end(), "    ")
    )
}

pub fn warning(warning: &Warning) -> String {
    match warning {
        Warning::NeedsStandard(standard) => {
            format!("It needs {standard}. Choose that or later when you submit it.")
        }
        Warning::SlowForCodeforces(time) => {
            format!("Codeforces allows 1 s, and one run took {:.2} s here.", time.as_secs_f64())
        }
        Warning::LooseWords => {
            "Codeforces takes only the words First and Second, spelled so.".into()
        }
        Warning::FromCompiler(line) => line.clone(),
    }
}

pub fn hint(hint: &Hint, audience: Audience) -> String {
    match hint {
        Hint::UnfitForTheCall => "The judge makes an OrderedNim without arguments, and calls its \
            public method winner with just the layout, as the starter has it."
            .into(),
        Hint::FailsWhileLoading => {
            "It failed in code that runs when a file is loaded. Put any tests \
            or demo under if __name__ == \"__main__\":"
                .into()
        }
        Hint::ClassReadsInput => {
            let seen = "It asks for input, but it was judged as a class, which gets none. Put any \
                demo under if __name__ == \"__main__\":";
            format!("{seen}{}", as_a_program(audience))
        }
        Hint::ChangesATuple => {
            "The layout comes as a tuple, which cannot be changed. Use list(layout) for that."
                .into()
        }
        Hint::OnlyOneFile => {
            "Something is declared and used, but not defined. Only one source file is \
            built, so it has to be defined in this file or in a header that this file includes."
                .into()
        }
        Hint::MissingHeader => "A header was not found. Only one source file is built, with the \
            standard headers and those that it includes by their path from its own folder."
            .into(),
        Hint::MissingLibrary => "Something that it imports was not found. Imports start from the \
            file's own folder, and only the standard library can be relied on."
            .into(),
        Hint::NotUtf8 => {
            "A source file is not saved as UTF-8. Open it in your editor, choose Save \
            As, and set the encoding to UTF-8."
                .into()
        }
        Hint::BuildsAs { standard, flag } => {
            let seen = format!("It compiles as {standard}, but is judged as C++17.");
            match audience {
                Audience::User => format!("{seen} To change that, set CXXFLAGS={flag}."),
                Audience::Student => seen,
            }
        }
        Hint::Python2 => "This looks like Python 2, and is judged as Python 3: write print(...), \
            input and range."
            .into(),
        Hint::PythonRecursion => {
            "Python allows 1000 nested calls unless sys.setrecursionlimit says more.".into()
        }
        Hint::SeveralMains(class) => {
            format!("The file has several main methods. The one in {} was run.", escape_name(class))
        }

        Hint::MisreadsInput => format!(
            "It seems to misread its input. {INPUT_FORMAT} In Java, use one Scanner or reader \
             throughout, since each reads ahead."
        ),
        Hint::Silent => {
            "It read its input, but nothing arrived on stdout. If it does print, flush \
            or close its output before it ends."
                .into()
        }
        Hint::ReopensStreams => REOPENS.to_owned(),
        Hint::OtherText => {
            "It printed text that is no answer. Print just First or Second for each \
            case, with no prompts or labels. Debug prints can go to stderr."
                .into()
        }
        Hint::Miscount { answers, cases, given } => {
            let given = match given {
                Given::FailingInput => "that input",
                Given::FailingCaseTwice => "that case twice",
            };
            let answers = count(answers, "answer");
            format!("Given {given}, it prints {answers}, not {cases}. {INPUT_FORMAT}")
        }
        Hint::TakenForTheClass => {
            let seen = "It was judged as a class, which gets no input and returns exactly Alice \
                or Bob.";
            format!("{seen}{}", as_a_program(audience))
        }
        Hint::NeverReturned => {
            "The run ended before winner had returned, as it does at a call of exit.".into()
        }
        Hint::PrintedInsteadOfReturning => {
            "It printed a player's name, but the method winner has to return it.".into()
        }
        Hint::ReturnedEmptyText => "It returned an empty string, as the starter does. The method \
            winner has to return Alice or Bob on every path."
            .into(),
        Hint::ReturnedNone => "Python returns None from a method that ends without a return. The \
            method winner has to return Alice or Bob on every path."
            .into(),
        Hint::ReturnedNoName => {
            "The method winner must return exactly the text Alice or Bob.".into()
        }

        Hint::NotRepeatable => {
            "The failure does not repeat: that case passed when it was run again. \
            Look for an uninitialised variable, a read out of bounds, chance, or a run close to a \
            limit."
                .into()
        }
        Hint::NeverCalled => "It went over the limit before winner was called. Look for a test, a \
            demo or other work that runs when the file is loaded."
            .into(),
        Hint::LargeHeaps => "It passes with smaller heaps, but heaps reach 10^9, so no search or \
            table over their sizes can work. Look for a pattern in the answers to small layouts."
            .into(),
        Hint::SearchesEveryMove => {
            "It passes a tiny layout, but is too slow on this one. Look for \
            a search whose work doubles with each heap, or with each stone."
                .into()
        }
        Hint::SlowOnATinyLayout => "It is slow even on a tiny layout. Look for a loop that never \
            ends, or for heavy work that is done whatever the layout."
            .into(),
        Hint::DeepOnATinyLayout => "Its calls nest that deeply even on a tiny layout. Look for a \
            recursion that never ends."
            .into(),
        Hint::CappedStack(bytes) => format!(
            "This system caps the stack at {} MB, below the memory limit, and the run filled it. \
             The real judge may allow deeper recursion; see ulimit -Hs.",
            bytes >> 20
        ),
        Hint::Unwatched => {
            "This system cannot tell a busy machine from a solution that waits.".into()
        }
    }
}

fn as_a_program(audience: Audience) -> &'static str {
    match audience {
        Audience::User => " If it is meant as a Codeforces program, add --as program.",
        Audience::Student => "",
    }
}
