//! What the SharePoint page around the component knows.

use leptos::prelude::window;
use web_sys::UrlSearchParams;

use crate::{Host, js};

const PUBLIC_GRAPH: &str = "https://graph.microsoft.com";

/// The signed-in user. What the host leaves out is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct User {
    pub name: String,
    pub email: String,
    /// The user principal name, without a claims prefix.
    pub login: String,
}

impl Host {
    pub fn user(self) -> User {
        let user = self.get("instance.context.pageContext.user");
        let field = |name| js::text(&user, name).unwrap_or_default();
        User { name: field("displayName"), email: field("email"), login: field("loginName") }
    }

    /// The page's site, which in Copilot is the tenant's root site. No address ends in a slash.
    pub fn web_url(self) -> Option<String> {
        self.address("instance.context.pageContext.web.absoluteUrl")
    }

    /// The data site that the package was built for, if any.
    pub fn built_in_site_url(self) -> Option<String> {
        self.address("siteUrl")
    }

    /// Where the component's own script came from.
    pub fn bundle_url(self) -> Option<String> {
        self.text("bundleUrl")
    }

    /// False where the frame forbids wasm, and the module runs translated into JavaScript.
    pub fn runs_wasm(self) -> bool {
        self.text("engine").as_deref() == Some("wasm")
    }

    /// Empty if the host leaves it out.
    pub fn tenant_id(self) -> String {
        js::call_for_text(
            &self.get("instance.context.pageContext.aadInfo.tenantId"),
            "toString",
            &[],
        )
    }

    /// Graph's origin in this tenant's cloud, without a version.
    pub fn graph_url(self) -> String {
        self.address("instance.context.pageContext.legacyPageContext.msGraphEndpointUrl")
            .unwrap_or_else(|| PUBLIC_GRAPH.into())
    }

    /// A parameter in the address of the frame or page.
    pub fn query_parameter(self, name: &str) -> Option<String> {
        let query = js::text(&window(), "location.search")?;
        UrlSearchParams::new_with_str(&query).ok()?.get(name)
    }

    fn address(self, path: &str) -> Option<String> {
        Some(self.text(path)?.trim_end_matches('/').to_owned())
    }
}
