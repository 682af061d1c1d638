//! Runs the Copilot components of any `.sppkg` with no tenant, tries its agent on a model, and
//! checks and stamps packages.

mod browser;
mod catalog;
mod certificate;
mod chat;
mod check;
mod data;
mod debug_server;
mod eval;
mod examples;
mod listen;
mod markdown;
mod model;
mod options;
mod output;
mod schemas;
mod server;
mod stamp;
mod web;

use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use clap::Parser;

use crate::catalog::Catalog;
use crate::listen::listen;
use crate::model::Model;
use crate::options::{Cli, Command, ServeOptions};

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command {
        Some(Command::Check { packages, schemas }) => check::run(&packages, schemas.as_deref()),
        Some(Command::Eval(options)) => Ok(eval::run(&options)),
        Some(Command::Stamp(options)) => stamp::run(options).map(|()| ExitCode::SUCCESS),
        None => serve(cli.serve).map(|()| ExitCode::SUCCESS),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

#[tokio::main]
async fn serve(options: ServeOptions) -> Result<()> {
    let catalog = Arc::new(Catalog::open(&options.packages)?);
    let examples = examples::load(&options.examples)?;
    let model = Model::from_options(&options.model)?.map(Arc::new);
    let listener = listen(options.port, "--port").await?;
    let address = listener.local_addr()?;
    let debug_server = debug_server::prepare(&options.tenant, catalog.clone()).await?;
    let tenant = data::open(&options.data)?;
    if let Some(model) = &model {
        println!("Model: {} at {}", model.name, model.address());
    }
    let router = server::router(catalog, examples, options.libraries, model, &tenant);

    if let Some(server) = &debug_server {
        server.print_instructions();
    }
    println!("Workbench: http://{address}/");
    if options.open {
        browser::open(&format!("http://{address}/"));
    }
    tokio::try_join!(async { Ok(axum::serve(listener, router).await?) }, async {
        match debug_server {
            Some(server) => server.run().await,
            None => Ok(()),
        }
    })?;
    Ok(())
}
