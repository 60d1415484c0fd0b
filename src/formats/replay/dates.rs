//! The ways in which replays say when they began. A date that makes no sense is no fault of the
//! replay, which then simply has none.

use jiff::Timestamp;
use jiff::civil::DateTime;

use crate::record::utc_time;

/// No replay is older than the game itself. An earlier date stands for "unknown".
const FIRST_YEAR: i16 = 1990;
const MICROS_PER_SECOND: i64 = 1_000_000;

pub fn from_unix_micros(micros: i64) -> Option<DateTime> {
    let time = Timestamp::from_microsecond(micros).ok()?;
    plausible(utc_time(time))
}

pub fn from_unix_seconds(seconds: u32) -> Option<DateTime> {
    from_unix_micros(i64::from(seconds) * MICROS_PER_SECOND)
}

/// Arbiter's `27.11.2021.19:53:37:1129`, whose last number is left out here.
pub fn from_arbiter(written: &str) -> Option<DateTime> {
    let mut numbers = written.split(['.', ':']);
    let day = numbers.next()?.parse().ok()?;
    let month = numbers.next()?.parse().ok()?;
    let year = numbers.next()?.parse().ok()?;
    let hour = numbers.next()?.parse().ok()?;
    let minute = numbers.next()?.parse().ok()?;
    let second = numbers.next()?.parse().ok()?;
    plausible(DateTime::new(year, month, day, hour, minute, second, 0).ok()?)
}

/// A RAWVF's time stamp, which is in the form of the program that made the replay.
pub fn from_any_text(written: &str) -> Option<DateTime> {
    if let Ok(seconds) = written.parse() {
        return from_unix_seconds(seconds);
    }
    if let Ok(micros) = written.parse() {
        return from_unix_micros(micros);
    }
    if let Ok(time) = written.parse::<Timestamp>() {
        return plausible(utc_time(time));
    }
    if let Ok(time) = written.parse() {
        return plausible(time);
    }
    from_arbiter(written)
}

fn plausible(time: DateTime) -> Option<DateTime> {
    (time.year() >= FIRST_YEAR).then_some(time)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_program_s_form_is_read_and_what_is_no_whole_date_is_not() {
        let cases = [
            ("5.11.2022.13:58:10:3383", Some("2022-11-05T13:58:10")),
            ("2021-05-23T17:55:44", Some("2021-05-23T17:55:44")),
            ("2021-05-23T01:00:00+08:00", Some("2021-05-22T17:00:00")),
            ("1723313188", Some("2024-08-10T18:06:28")),
            ("1723313188000000", Some("2024-08-10T18:06:28")),
            // Arbiter wrote no month or year before version 0.46.1.
            ("17.12:08:03:3338", None),
            ("31.2.2021.10:00:00:000", None),
            ("0", None),
            ("9223372036854775807", None),
            ("", None),
        ];
        for (written, expected) in cases {
            let found = from_any_text(written).map(|time| time.to_string());
            assert_eq!(found.as_deref(), expected, "{written}");
        }
    }
}
