//! The claim that SharePoint signs a person in by, such as `i:0#.f|membership|ana@contoso.com`.

/// The user principal name at its end.
pub fn sign_in_name(login: &str) -> &str {
    login.rsplit('|').next().unwrap_or(login)
}

/// Entra puts this mark in the principal name of everyone invited from outside.
pub fn is_guest_login(login: &str) -> bool {
    crate::text::split_around(login, "#ext#").is_some()
}

/// The claim of somebody in the tenant's own directory.
pub fn login_of(sign_in_name: &str) -> String {
    format!("i:0#.f|membership|{}", sign_in_name.to_ascii_lowercase())
}
