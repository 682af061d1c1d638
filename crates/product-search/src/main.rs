use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::{Args, Parser};
use product_search::settings::{FileSettings, Settings};
use product_search::{Parameter, Query, Server, package, source};
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// Searches a Products & Services list for Teams and Microsoft 365 Copilot.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Answer the message extension on /api/messages, and MCP on /mcp
    Serve(Box<Settings>),
    /// Print the products that match, as JSON
    Query(Box<QueryOptions>),
    /// Write the app packages for Teams and Copilot
    Package(Box<package::Options>),
}

#[derive(Args)]
struct QueryOptions {
    /// A name, a code or a topic. Also finds the words in the other columns, ranked lower
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    product_name: Option<String>,
    /// Words in the description
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    product_description: Option<String>,
    /// A revenue type, or words in it
    #[arg(long, value_name = "TEXT")]
    revenue_type: Option<String>,
    /// A service area, or words in it
    #[arg(long, value_name = "TEXT")]
    service_area: Option<String>,
    /// Pass over this many matches
    #[arg(long, value_name = "N", default_value_t = 0)]
    skip: usize,
    /// Print at most this many [default: all]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    #[command(flatten)]
    file: FileSettings,
}

fn main() -> ExitCode {
    let command = Command::parse();
    let log = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .with_target(false);
    // The level is fixed, because the libraries' detailed logs hold requests and their headers.
    let levels =
        Targets::new().with_target("product_search", Level::INFO).with_default(Level::ERROR);
    tracing_subscriber::registry().with(log).with(levels).init();
    let outcome = match command {
        Command::Serve(settings) => serve(*settings),
        Command::Query(options) => query(&options),
        Command::Package(options) => write_packages(&options),
    };
    // Returning the error would add a backtrace to what is only a wrong file or setting.
    outcome.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

#[tokio::main]
async fn serve(settings: Settings) -> anyhow::Result<()> {
    let server = Server::bind(settings).await?;
    let stop = stop_signal()?;
    println!("Listening on http://{}", server.address()?);
    Ok(server.run(stop).await?)
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}

fn query(options: &QueryOptions) -> anyhow::Result<()> {
    let texts = [
        &options.product_name,
        &options.product_description,
        &options.revenue_type,
        &options.service_area,
    ];
    let query = Query::new(Parameter::ALL.into_iter().zip(texts.map(Option::as_deref)))?;
    let catalogue = source::load(&options.file)?;
    let page = catalogue.search(&query, options.skip, options.count.unwrap_or(usize::MAX))?;
    if let Some(advice) = page.advice(&query) {
        eprintln!("{advice}");
    }
    match writeln!(io::stdout(), "{}", serde_json::to_string_pretty(&page.found)?) {
        // A reader such as `head` has all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => Ok(outcome?),
    }
}

fn write_packages(options: &package::Options) -> anyhow::Result<()> {
    for path in package::write(options)? {
        println!("{}", path.display());
    }
    if options.sso_id.is_none() {
        eprintln!(
            "Without --sso-id the agent sends no token, and the server will refuse it. The message \
             extension needs none."
        );
    }
    Ok(())
}
