//! Long loops give way now and then, so that the page goes on responding.

const ROWS_AT_A_GO: usize = 2000;

pub async fn now_and_then(row: usize, pause: &impl AsyncFn()) {
    if row % ROWS_AT_A_GO == ROWS_AT_A_GO - 1 {
        pause().await;
    }
}
