copilot_host::phrases! {
    TOO_LONG {
        en: "Too long. Shorten it to {limit} characters.",
        de: "Zu lang. Kürzen Sie auf {limit} Zeichen.",
        fr: "Trop long. Réduisez à {limit} caractères.",
        es: "Demasiado largo. Acórtalo a {limit} caracteres.",
    }
    LOADING { en: "Loading…", de: "Wird geladen…", fr: "Chargement…", es: "Cargando…" }
}
