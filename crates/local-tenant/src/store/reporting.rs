//! Who reports to whom.

use rusqlite::Connection;

use super::all;
use super::people::Person;
use crate::error::Result;

const MOST_REPORTS: i64 = 12;

/// Each department's head leads a tree of its people, and the other heads report to the chief.
/// A leaver stays in it, as in user profiles that have stopped syncing.
pub fn draw_lines(db: &Connection) -> Result<()> {
    Ok(db.execute_batch(&format!(
        "CREATE TEMP TABLE ranked AS
            SELECT id, department, job_title, row_number() OVER (PARTITION BY department ORDER BY
                standing = 'leaver',
                NOT (job_title GLOB 'Head of *' OR job_title GLOB 'Chief *'
                    OR job_title IN ('General Counsel', 'Engineering Manager')),
                id) - 1 AS place
            FROM people WHERE department IS NOT NULL;
        CREATE INDEX ranked_by_place ON ranked (department, place);
        INSERT INTO reporting_lines
            SELECT report.id, manager.id FROM ranked report JOIN ranked manager
                ON manager.department = report.department
                AND manager.place = (report.place - 1) / {MOST_REPORTS}
            WHERE report.place > 0;
        INSERT INTO reporting_lines
            SELECT head.id, chief.id FROM ranked head JOIN ranked chief
                ON chief.place = 0 AND chief.job_title GLOB 'Chief *' AND chief.id != head.id
            WHERE head.place = 0;
        DROP TABLE ranked;"
    ))?)
}

/// Everyone above them, from the top down to their own manager.
pub fn managers(db: &Connection, person: &Person) -> Result<Vec<Person>> {
    let sql = "WITH RECURSIVE chain (id, height) AS (SELECT ?, 0 UNION ALL
            SELECT manager, height + 1 FROM reporting_lines JOIN chain ON person = chain.id)
        SELECT people.* FROM chain JOIN people USING (id) WHERE height > 0 ORDER BY height DESC";
    all(db, sql, [person.id], Person::read)
}

pub fn direct_reports(db: &Connection, manager: &Person) -> Result<Vec<Person>> {
    let sql = "SELECT people.* FROM reporting_lines JOIN people ON id = person
        WHERE manager = ? ORDER BY id";
    all(db, sql, [manager.id], Person::read)
}

/// The person, and everyone below them.
pub fn organisation(db: &Connection, head: &Person) -> Result<Vec<Person>> {
    let sql = "WITH RECURSIVE below (id) AS (SELECT ? UNION ALL
            SELECT person FROM reporting_lines JOIN below ON manager = below.id)
        SELECT people.* FROM below JOIN people USING (id) ORDER BY id";
    all(db, sql, [head.id], Person::read)
}
