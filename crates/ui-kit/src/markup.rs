//! What [`view!`](crate::view) expands to.
//!
//! Leptos gives each element a type that spells out its attributes and children, and compiles code to
//! build, patch and drop each such type. A [`Tag`] is one type for all elements, so that code exists
//! once. Text, attributes and reactive closures are still Leptos's own.

use std::any::Any;

use leptos::attr::{Attribute, AttributeValue};
use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use leptos::tachys::renderer::dom::Dom;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Node};

use crate::replacing::{Replacing, replace};

/// An element, with whatever keeps its content up to date. Boxed, so that moving it costs no code.
pub struct Tag(Box<Parts>);

struct Parts {
    element: Element,
    /// Dropping these ends their effects and removes their listeners.
    states: Vec<Box<dyn Any>>,
}

impl Tag {
    pub fn html(name: &str) -> Self {
        Self::new(name, None)
    }

    pub fn svg(name: &str) -> Self {
        Self::new(name, Some("http://www.w3.org/2000/svg"))
    }

    #[inline(never)]
    fn new(name: &str, namespace: Option<&str>) -> Self {
        Self(Box::new(Parts { element: Dom::create_element(name, namespace), states: Vec::new() }))
    }

    #[inline(never)]
    pub fn fixed(self, name: &str, value: &str) -> Self {
        Dom::set_attribute(&self.0.element, name, value);
        self
    }

    pub fn attribute<V>(self, name: &str, value: V) -> Self
    where
        V: IntoAttributeValue<Output: AttributeValue<State: 'static>>,
    {
        let state = value.into_attribute_value().build(&self.0.element, name);
        self.keep(Box::new(state))
    }

    pub fn on<E>(self, event: E, mut handler: impl FnMut(E::EventType) + 'static) -> Self
    where
        E: EventDescriptor<EventType: JsCast>,
    {
        self.listen(&event.name(), Box::new(move |event| handler(event.unchecked_into())))
    }

    /// As in Leptos, a handler runs under its view's owner, and what it reads is not tracked.
    #[inline(never)]
    fn listen(self, event: &str, mut handler: Box<dyn FnMut(JsValue)>) -> Self {
        let owner = Owner::current().unwrap_or_default();
        let handler = move |event| owner.with(|| untrack(|| handler(event)));
        let listener = Dom::add_event_listener(&self.0.element, event, Box::new(handler));
        self.keep(Box::new(listener))
    }

    pub fn with(self, attribute: impl Attribute<State: 'static>) -> Self {
        let state = attribute.build(&self.0.element);
        self.keep(Box::new(state))
    }

    pub fn child(self, child: impl IntoRender<Output: Render<State: 'static>>) -> Self {
        let mut state = child.into_render().build();
        state.mount(&self.0.element, None);
        self.keep(Box::new(state))
    }

    pub fn append(self, mut child: Self) -> Self {
        child.mount(&self.0.element, None);
        self.keep(child.0)
    }

    #[inline(never)]
    pub fn finish(self) -> AnyView {
        Replacing::new(self).into_any()
    }

    #[inline(never)]
    fn keep(mut self, state: Box<dyn Any>) -> Self {
        self.0.states.push(state);
        self
    }
}

pub fn erase(view: impl IntoRender<Output: RenderHtml>) -> AnyView {
    view.into_render().into_any()
}

impl Mountable for Tag {
    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        self.0.element.mount(parent, marker);
    }

    fn unmount(&mut self) {
        self.0.element.unmount();
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.0.element.insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        self.0.element.elements()
    }
}

impl Render for Tag {
    type State = Self;

    fn build(self) -> Self {
        self
    }

    fn rebuild(self, old: &mut Self) {
        replace(old, self);
    }
}
