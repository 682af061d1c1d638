//! A view that takes the place of the one before it, where Leptos would patch that one's elements.

use leptos::attr::Attribute;
use leptos::attr::any_attribute::AnyAttribute;
use leptos::prelude::*;
use leptos::tachys::hydration::Cursor;
use leptos::tachys::view::{Position, PositionState};
use send_wrapper::SendWrapper;

pub struct Replacing<View>(SendWrapper<View>);

impl<View> Replacing<View> {
    pub fn new(view: View) -> Self {
        Self(SendWrapper::new(view))
    }
}

pub fn replace<State: Mountable>(old: &mut State, mut new: State) {
    old.insert_before_this(&mut new);
    std::mem::replace(old, new).unmount();
}

impl<View: Render> Render for Replacing<View> {
    type State = View::State;

    fn build(self) -> Self::State {
        self.0.take().build()
    }

    fn rebuild(self, old: &mut Self::State) {
        replace(old, self.build());
    }
}

// `AnyView` spreads attributes by itself, over `elements`, and never calls this.
impl<View: Render + 'static> AddAnyAttr for Replacing<View> {
    type Output<Added: Attribute> = Self;

    fn add_any_attr<Added: Attribute>(self, _: Added) -> Self::Output<Added> {
        self
    }
}

// Leptos requires server rendering of every view. A client-side app never calls it.
impl<View: Render + 'static> RenderHtml for Replacing<View> {
    type AsyncOutput = Self;
    type Owned = Self;
    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn to_html_with_buf(
        self,
        _: &mut String,
        _: &mut Position,
        _: bool,
        _: bool,
        _: Vec<AnyAttribute>,
    ) {
    }

    fn hydrate<const FROM_SERVER: bool>(self, _: &Cursor, _: &PositionState) -> Self::State {
        self.build()
    }

    fn into_owned(self) -> Self {
        self
    }
}
