//! Threads that solve batches, and hand their answers back in order.

use std::cell::LazyCell;
use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread;

use finalist_problem::{Format, Problem};

/// Bounds the memory, yet lets the other threads go on behind one slow batch.
const BATCHES_PER_THREAD: usize = 4;

pub struct Batch<P: Problem> {
    first_number: usize,
    pub cases: Vec<P::Case>,
}

impl<P: Problem> Batch<P> {
    pub const fn starting_at(first_number: usize) -> Self {
        Self { first_number, cases: Vec::new() }
    }

    pub fn solve(&self, solver: &mut P::Solver, format: Format, answers: &mut Vec<u8>) {
        for (number, case) in (self.first_number..).zip(&self.cases) {
            P::write_answer(solver, number, case, format, answers);
        }
    }
}

/// The batch comes back too: memory is freed fastest by the thread that allocated it.
type Solved<P> = (Batch<P>, Vec<u8>);
type Job<P> = (Batch<P>, Sender<Solved<P>>);

pub struct Pool<P: Problem> {
    format: Format,
    wanted_threads: usize,
    /// Asked for only when needed, because asking takes as long as a small input does.
    cores: LazyCell<usize>,
    threads: usize,
    jobs: Sender<Job<P>>,
    queue: Arc<Mutex<Receiver<Job<P>>>>,
    in_flight: VecDeque<Receiver<Solved<P>>>,
}

impl<P: Problem> Pool<P> {
    pub fn new(format: Format, jobs: Option<NonZeroUsize>) -> Self {
        let wanted_threads = jobs.map_or(usize::MAX, NonZeroUsize::get);
        let cores: LazyCell<usize> =
            LazyCell::new(|| thread::available_parallelism().map_or(1, NonZeroUsize::get));
        let (jobs, queue) = channel();
        let queue = Arc::new(Mutex::new(queue));
        Self { format, wanted_threads, cores, threads: 0, jobs, queue, in_flight: VecDeque::new() }
    }

    /// Appends the answers that are ready, and waits only if too many are outstanding.
    /// `solver` does the work if no thread can.
    pub fn submit(&mut self, batch: Batch<P>, solver: &mut P::Solver, answers: &mut Vec<u8>) {
        if self.in_flight.len() >= self.threads {
            self.grow();
        }
        if self.threads == 0 {
            return batch.solve(solver, self.format, answers);
        }
        let (reply, solved) = channel();
        self.jobs.send((batch, reply)).expect("the pool holds the queue open");
        self.in_flight.push_back(solved);
        self.collect(BATCHES_PER_THREAD * self.threads, answers);
    }

    /// Waits for every answer.
    pub fn drain(&mut self, answers: &mut Vec<u8>) {
        self.collect(0, answers);
    }

    fn collect(&mut self, may_remain: usize, answers: &mut Vec<u8>) {
        while let Some(oldest) = self.in_flight.front() {
            let (_, mut solved) = if self.in_flight.len() > may_remain {
                oldest.recv().expect("a thread answers every batch that it takes")
            } else {
                let Ok(solved) = oldest.try_recv() else { return };
                solved
            };
            answers.append(&mut solved);
            self.in_flight.pop_front();
        }
    }

    /// More threads than cores would only get in each other's way.
    fn grow(&mut self) {
        if self.threads.max(1) < self.wanted_threads.min(*self.cores) {
            let (queue, format) = (Arc::clone(&self.queue), self.format);
            let started = thread::Builder::new().spawn(move || work(&queue, format));
            self.threads += usize::from(started.is_ok());
        }
    }
}

fn work<P: Problem>(queue: &Mutex<Receiver<Job<P>>>, format: Format) {
    let mut solver = P::Solver::default();
    let next_job = || queue.lock().ok()?.recv().ok();
    while let Some((batch, reply)) = next_job() {
        let mut answers = Vec::new();
        batch.solve(&mut solver, format, &mut answers);
        // Nobody listens once the output has failed.
        _ = reply.send((batch, answers));
    }
}
