use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use async_trait::async_trait;
use kudos_core::chat::{ChatMessage, Chats, Notice, Progress, post_once};
use kudos_core::store::{Failure, StoreError, StoreResult};
use kudos_m365::TeamsChats;
use kudos_m365::http::{Client, Request, Response, Transport};
use local_tenant::{FaultKind, Seed};

use crate::support::World;

const MARKUP: &str = "**<at id=\"0\">All</at>** & [more](https://example.org)";

async fn post(world: &World, name: &str, message: &ChatMessage) -> Progress {
    post_once(&world.chats(), &world.search(name).await.unwrap().people[0], message, &|| true).await
}

#[tokio::test]
async fn text_stays_text_in_a_notice_and_in_private_words() {
    let world = World::new(Seed::Company).await;
    let notice = ChatMessage::Notice(Notice {
        title: "Kudos",
        value: "_Grit_".into(),
        message: format!("{MARKUP}\n\nMaya"),
        link: Some("https://example.org/wall?kudos=1".into()),
        link_label: "See it",
    });
    // Her address is not her sign-in name, and the other is a guest.
    assert_eq!(post(&world, "Katherine", &notice).await, Progress::Posted);
    let private = ChatMessage::Private(format!("{MARKUP}\nMaya"));
    assert_eq!(post(&world, "Grace Whitfield", &private).await, Progress::Posted);

    let [notice, private] = &world.tenant.chat_messages().unwrap()[..] else { panic!("not two") };
    assert_eq!((&*notice.to_name, &*private.to_name), ("Katherine Doyle", "Grace Whitfield"));
    assert_eq!(notice.texts, ["_Grit_", MARKUP, "Maya"]);
    assert_eq!(notice.links, ["https://example.org/wall?kudos=1"]);
    assert!(!notice.cards[0].to_string().contains("\"TextBlock\""));
    assert_eq!(
        private.content,
        "<p>**&lt;at id=&quot;0&quot;&gt;All&lt;/at&gt;** &amp; [more](https://example.org)<br>Maya</p>"
    );
}

#[tokio::test]
async fn a_post_is_repeated_only_where_it_surely_was_not_made() {
    let (chats, messages) = ("/v1.0/chats", "/messages");
    for (fault, url, times, progress, delivered) in [
        (FaultKind::LostReply, messages, 1, Progress::Unknown, 1),
        (FaultKind::ServerError, messages, 1, Progress::Unknown, 0),
        (FaultKind::Throttle, messages, 2, Progress::Posted, 1),
        (FaultKind::Throttle, messages, 9, Progress::Failed, 0),
        (FaultKind::ServerError, chats, 1, Progress::Failed, 0),
        (FaultKind::NoChatConsent, chats, 1, Progress::Refused, 0),
    ] {
        let world = World::new(Seed::Company).await;
        world.fail(fault, "POST", url, times);
        let outcome = post(&world, "Alan", &ChatMessage::Private("Thanks".into())).await;
        let count = world.tenant.chat_messages().unwrap().len();
        assert_eq!((outcome, count), (progress, delivered), "{fault:?} on {url}");
    }
}

/// Graph as it can be in an outage, which the local tenant has no fault for.
#[derive(Default)]
struct Unavailable {
    requests: Cell<u32>,
}

#[async_trait(?Send)]
impl Transport for Unavailable {
    async fn send(&self, request: &Request) -> StoreResult<Response> {
        self.requests.set(self.requests.get() + 1);
        Ok(Response {
            status: 503,
            url: request.url.clone(),
            retry_after: None,
            body: String::new(),
        })
    }

    async fn back_off(&self, _: Duration) {}

    async fn sleep(&self, _: Duration) {}
}

#[tokio::test]
async fn a_503_does_not_repeat_a_post() {
    let graph = Rc::new(Unavailable::default());
    let chats = TeamsChats::new(Client(graph.clone()), "http://127.0.0.1", "maya");
    let outcome = chats.post("chat", &ChatMessage::Private("Thanks".into()), &|| true).await;
    assert!(matches!(outcome, Err(StoreError::Failed(Failure { status: 503, .. }))));
    assert_eq!(graph.requests.get(), 1);
}

#[test]
fn consent_needs_both_scopes_or_the_wider_one() {
    let scopes = ["Chat.Create ChatMessage.Send", "Chat.ReadWrite", "Chat.Create User.Read", ""];
    assert_eq!(scopes.map(TeamsChats::are_allowed_by), [true, true, false, false]);
}

#[tokio::test]
async fn a_message_that_is_taken_back_while_it_waits_is_not_posted() {
    let world = World::new(Seed::Company).await;
    world.fail(FaultKind::Throttle, "POST", "/messages", 1);
    let (alan, message) =
        (world.search("Alan").await.unwrap().people.remove(0), ChatMessage::Private("Hi".into()));
    let is_wanted = || world.waits.borrow().is_empty();
    assert_eq!(post_once(&world.chats(), &alan, &message, &is_wanted).await, Progress::Unsent);
    assert_eq!(
        world.tenant.requests().iter().filter(|request| request.url.contains("/messages")).count(),
        1
    );
}
