//! The DOM around a view: its shadow root, the attributes that style sheets key on, and its size.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver, ShadowRoot, ShadowRootInit, ShadowRootMode};

use crate::js;

/// Custom properties that the brand tokens defer to, and their slots in a SharePoint site's theme.
const SITE_COLOURS: [(&str, &str); 6] = [
    ("--siteBrand:", "palette.themePrimary"),
    ("--siteBrandHover:", "palette.themeDarkAlt"),
    ("--siteBrandPressed:", "palette.themeDark"),
    ("--siteBrandTint:", "palette.themeLighterAlt"),
    ("--siteBrandSoft:", "palette.themeLight"),
    ("--siteOnBrand:", "palette.white"),
];

pub struct Frame {
    /// Our own child of the shim's root, since an element can be given a shadow root only once.
    outer: Element,
    pub shadow: ShadowRoot,
    /// Leptos needs an element to mount into, and a shadow root is none.
    pub app: Element,

    sizer: Option<Sizer>,
}

impl Frame {
    pub fn new(root: &Element, link: &JsValue, on_page: bool) -> Result<Self, JsValue> {
        let outer = document().create_element("div")?;
        let shadow = outer.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open))?;
        let app = document().create_element("div")?;
        app.set_attribute("class", "app")?;
        app.set_attribute("lang", crate::intl::language().tag())?;
        // The page may run right to left around an English card.
        let is_right_to_left = crate::intl::language().is_right_to_left();
        app.set_attribute("dir", if is_right_to_left { "rtl" } else { "ltr" })?;
        app.set_attribute("data-surface", if on_page { "page" } else { "copilot" })?;
        if js::get(link, "teams").is_object() {
            app.set_attribute("data-teams", "")?;
        }
        shadow.append_child(&app)?;
        root.append_child(&outer)?;
        let sizer = match on_page {
            true => None,
            false => Some(Sizer::new(&app, js::get(link, "instance"))?),
        };
        Ok(Self { outer, shadow, app, sizer })
    }

    pub fn dress(&self, dark: bool, fullscreen: bool, site_theme: &JsValue) {
        self.mark("data-theme", if dark { "dark" } else { "light" });
        self.mark("data-mode", if fullscreen { "fullscreen" } else { "inline" });
        if site_theme.is_object() {
            let is_high = js::get(site_theme, "isHighContrast").is_truthy();
            self.mark("data-contrast", if is_high { "high" } else { "normal" });
            let mut colours = String::new();
            for (property, slot) in SITE_COLOURS {
                if let Some(colour) = js::text(site_theme, slot) {
                    colours.push_str(property);
                    colours.push_str(&colour);
                    colours.push(';');
                }
            }
            if self.mark("data-site-colours", &colours) {
                js::set(&js::get(&self.app, "style"), "cssText", &colours.into());
            }
        }
    }

    /// The host sizes the frame anew for each mode, so an earlier request no longer stands.
    pub fn forget_size(&self) {
        if let Some(sizer) = &self.sizer {
            sizer.requested_height.set(0.0);
            // Observing afresh reports the size even where it has not changed.
            sizer.observer.disconnect();
            sizer.observer.observe(&self.app);
        }
    }

    /// Sets an attribute if it differs, and says whether it did.
    fn mark(&self, name: &str, value: &str) -> bool {
        self.app.get_attribute(name).as_deref() != Some(value)
            && self.app.set_attribute(name, value).is_ok()
    }
}

impl Drop for Frame {
    fn drop(&mut self) {
        if let Some(sizer) = &self.sizer {
            sizer.observer.disconnect();
        }
        self.outer.remove();
    }
}

/// Tells the host the height of an inline card whenever that changes.
struct Sizer {
    observer: ResizeObserver,
    requested_height: Rc<Cell<f64>>,
    _on_resize: Closure<dyn FnMut(JsValue)>,
}

impl Sizer {
    fn new(app: &Element, instance: JsValue) -> Result<Self, JsValue> {
        let requested_height = Rc::new(Cell::new(0.0));
        let (card, requested) = (app.clone(), Rc::clone(&requested_height));
        let mut pending = None;
        let on_resize = Closure::new(move |_entries: JsValue| {
            let (card, instance, requested) = (card.clone(), instance.clone(), requested.clone());
            // A host that resized the frame within this callback would cause an observer loop error.
            pending.replace(Timeout::new(0, move || request_size(&card, &instance, &requested)));
        });
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref())?;
        observer.observe(app);
        Ok(Self { observer, requested_height, _on_resize: on_resize })
    }
}

fn request_size(card: &Element, instance: &JsValue, requested_height: &Cell<f64>) {
    let height = card.get_bounding_client_rect().height().ceil();
    let inline = !js::is(instance, "hostContext.displayMode", "fullscreen");
    if inline && height > 0.0 && requested_height.replace(height) != height {
        // The card's own width leaves out margins and scrollbars, and would shrink the frame.
        let width = js::global("innerWidth");
        let asked = js::call(instance, "requestSizeChangeAsync", &[&width, &height.into()]);
        // A refusal leaves nothing to do, but must not surface as an unhandled rejection.
        drop(js::settle(asked));
    }
}
