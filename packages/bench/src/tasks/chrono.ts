// Five model-written tasks in chrono (Rust), with grepkit through the shell.
import { quoted, sed, type Task } from './task.js';

const TRACE = `thread 'main' (24392) panicked at /usr/share/cargo/registry/chrono-0.4.23/src/oldtime.rs:87:51:
Duration::days out of bounds
stack backtrace:
   0: __rustc::rust_begin_unwind
             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/std/src/panicking.rs:689:5
   1: core::panicking::panic_fmt
             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/panicking.rs:80:14
   2: core::panicking::panic_display::<&str>
             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/panicking.rs:259:5
   3: core::option::expect_failed
             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/option.rs:2245:5
   4: core::option::Option<T>::expect
             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/option.rs:971:21
   5: chrono::oldtime::Duration::days
             at /usr/share/cargo/registry/chrono-0.4.23/src/oldtime.rs:87:51
   6: chrono::naive::date::NaiveDate::diff_days
             at /usr/share/cargo/registry/chrono-0.4.23/src/naive/date.rs:674:33
   7: chrono::naive::date::NaiveDate::checked_add_days::{{closure}}
             at /usr/share/cargo/registry/chrono-0.4.23/src/naive/date.rs:651:54
   8: core::option::Option<T>::and_then
             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/option.rs:1546:24
   9: chrono::naive::date::NaiveDate::checked_add_days
             at /usr/share/cargo/registry/chrono-0.4.23/src/naive/date.rs:651:36
  10: main::main
             at ./src/main.rs:1:96
  11: core::ops::function::FnOnce::call_once
             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/ops/function.rs:250:5`;

export const CHRONO_TASKS: Task[] = [
  {
    name: 'Get a first look',
    corpus: 'chrono',
    facts: ['NaiveDateTime', 'TimeZone', 'FixedOffset', 'Datelike', 'Parsed', 'StrftimeItems', 'oldtime.rs'],
    rg: ["ls . src; rg -n '^pub (struct|enum|trait) ' -trust"],
    grepkit: ['grepkit outline'],
  },
  {
    name: "Find how the system's time zone is discovered",
    corpus: 'chrono',
    facts: [
      'env::var("TZ")',
      'fs::read("/etc/localtime")',
      'iana_time_zone::get_timezone',
      'unwrap_or_else(TimeZone::utc)',
    ],
    rg: [
      `rg -n '/etc/localtime|"TZ"' src`,
      sed('src/offset/local/unix.rs:35-125', 'src/offset/local/tz_info/timezone.rs:20-70'),
    ],
    grepkit: [
      "grepkit find 'where is the system time zone discovered on unix'",
      'grepkit read src/offset/local/unix.rs:40-104',
      'grepkit read --symbol TimeZone::local',
      'grepkit read --symbol TimeZone::from_posix_tz',
    ],
  },
  {
    name: 'Trace a panic',
    corpus: 'chrono',
    facts: ['days.checked_mul(SECS_PER_DAY)', 'checked_add_signed(Duration::days(days))', 'i64::try_from(days.0)'],
    rg: [sed('src/oldtime.rs:67-97', 'src/naive/date.rs:631-684')],
    grepkit: [
      `grepkit read ${quoted(TRACE)}`,
      'grepkit read src/oldtime.rs:87 src/naive/date.rs:674 src/naive/date.rs:651',
    ],
  },
  {
    name: 'Review a branch that changes a return type',
    corpus: 'chrono',
    facts: [
      'number_from_sunday(&self) -> u8',
      'number_from_sunday(&self) -> u32',
      'saturating_sub(1)',
      'minweek.week0()',
    ],
    rg: ['git diff main...', "rg -nw 'number_from_sunday|week0'"],
    grepkit: [
      'grepkit outline --items changed --changed-since main --view source',
      'grepkit references Weekday::number_from_sunday; grepkit references IsoWeek::week0; git diff main...',
    ],
  },
  {
    name: 'Plan to rename a method with a namesake',
    corpus: 'chrono',
    facts: ['self.date.succ_opt()', 'current.succ_opt()', 'NaiveDate::MAX.succ_opt()', 'use `succ_opt()` instead'],
    rg: ['rg -nw succ_opt'],
    grepkit: [
      'grepkit references NaiveDate::succ_opt; grepkit grep -w succ_opt --role comment --role string --concise',
    ],
  },
];
