//! Reads a program's two outputs while it runs, so that it never waits for a reader.

use anyhow::{Context, Result};
use std::io::{self, PipeWriter, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// A program may write any amount to standard error, as on a judge. Only this many bytes from its
/// start, and as many from its end, are kept.
const KEPT_STDERR: usize = 512 << 10;

/// How long a pipe may stay open once every known process is dead.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(10);

type Pipe = Receiver<io::Result<Vec<u8>>>;

pub struct Pipes {
    stdout: Pipe,
    stderr: Pipe,
    overflows: Arc<AtomicBool>,
}

impl Pipes {
    /// Starts reading, and returns the ends for the program. Standard output is read to one byte
    /// past `limit`.
    pub fn open(limit: u64) -> io::Result<(Self, [PipeWriter; 2])> {
        let ((stdout, to_stdout), (stderr, to_stderr)) = (io::pipe()?, io::pipe()?);
        let overflows = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&overflows);
        let stdout = in_background(move || {
            let mut bytes = Vec::new();
            stdout.take(limit + 1).read_to_end(&mut bytes)?;
            flag.store(bytes.len() as u64 > limit, Relaxed);
            Ok(bytes)
        });
        let stderr = in_background(move || read_both_ends(stderr));
        Ok((Pipes { stdout, stderr, overflows }, [to_stdout, to_stderr]))
    }

    pub fn overflows(&self) -> bool {
        self.overflows.load(Relaxed)
    }

    /// Standard output and standard error, once the program is dead.
    pub fn finish(self) -> Result<(Vec<u8>, Vec<u8>)> {
        let escaped = "a process that the solution started is out of reach, and holds its output";
        let stdout = self.stdout.recv_timeout(CLOSE_TIMEOUT).context(escaped)??;
        Ok((stdout, self.stderr.recv_timeout(CLOSE_TIMEOUT).context(escaped)??))
    }
}

fn in_background(read: impl FnOnce() -> io::Result<Vec<u8>> + Send + 'static) -> Pipe {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(read()));
    receiver
}

/// A compiler's first error is at the start, and a crash's cause is at the end.
fn read_both_ends(mut pipe: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    while pipe.by_ref().take(KEPT_STDERR as u64).read_to_end(&mut bytes)? > 0 {
        if bytes.len() > 2 * KEPT_STDERR {
            bytes.drain(KEPT_STDERR..bytes.len() - KEPT_STDERR);
        }
    }
    Ok(bytes)
}
