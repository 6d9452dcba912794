//! Timing a program, and reading what it uses from `/proc`.

use std::time::{Duration, Instant};

use crate::pty::Pty;

pub fn report(what: &str, mut times: Vec<Duration>) -> f64 {
    times.sort();
    let (median, slow) = (times[times.len() / 2], times[times.len() * 95 / 100]);
    println!("{what}: median {median:.2?}, 95th percentile {slow:.2?}");
    median.as_secs_f64()
}

/// Lets time pass, and takes in what is drawn meanwhile.
pub fn watch(pty: &mut Pty, length: Duration) {
    let deadline = Instant::now() + length;
    while pty.read_more(deadline) {}
}

pub fn processor_time(pid: u32) -> Duration {
    let threads = std::fs::read_dir(format!("/proc/{pid}/task")).unwrap();
    let nanoseconds = threads.map(|thread| {
        let figures = std::fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap();
        figures.split(' ').next().unwrap().parse::<u64>().unwrap()
    });
    Duration::from_nanos(nanoseconds.sum())
}

fn status_sum(status: &str, field: &str) -> u64 {
    let lines = status.lines().filter(|line| line.contains(field));
    lines.map(|line| line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap()).sum()
}

pub fn wake_ups(pid: u32) -> u64 {
    let threads = std::fs::read_dir(format!("/proc/{pid}/task")).unwrap();
    threads
        .map(|thread| {
            status_sum(
                &std::fs::read_to_string(thread.unwrap().path().join("status")).unwrap(),
                "ctxt_switches",
            )
        })
        .sum()
}

pub fn megabytes(pid: u32) -> u64 {
    status_sum(&std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap(), "VmHWM")
        .div_ceil(1024)
}

pub fn kilobytes_now(pid: u32) -> u64 {
    status_sum(&std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap(), "VmRSS")
}
