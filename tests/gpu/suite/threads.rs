//! Threads that share streams, graphs and memory, and calls from within `enqueue`.

use std::sync::Barrier;
use std::thread;
use std::time::Duration;

use cuspan_driver as cu;
use cuspan_gpu::{Device, Result, Stream};

use crate::harness::{Mix, cleanly, cleanly_under, elsewhere, seeds};

/// Only gives a thread that should be blocked the chance to show that it isn't.
const A_WHILE: Duration = Duration::from_millis(30);

#[test]
fn a_replay_is_one_step_for_all_that_share_its_stream_its_memory_or_its_graph() {
    cleanly_under(seeds(2), |session, _| {
        let device = Device::open(0)?;
        let streams = [(); 4].map(|()| device.stream().unwrap());
        let [shared, writer, replayer, stranger] = &streams;
        // SAFETY: `shared` outlives it.
        let alias = unsafe { Stream::borrow_raw(&device, shared.as_raw())? };
        let (mut input, mut output) = (shared.upload(&[1u32])?, shared.zeros(1)?);
        let graph = shared.capture(|it| it.copy(&input, &mut output))?;

        let held = session.hold_next_graph_launch();
        thread::scope(|scope| {
            scope.spawn(|| shared.replay(&graph).unwrap());
            held.wait_until_entered();
            let sharers = [
                scope.spawn(|| shared.zeros::<u8>(1).map(drop)),
                scope.spawn(|| alias.record().map(drop)),
                scope.spawn(|| writer.zero(&mut input)),
                scope.spawn(|| replayer.replay(&graph)),
            ];
            // A thread that shares nothing is not held up.
            assert_eq!(stranger.download(&stranger.upload(&[5])?)?, [5]);
            thread::sleep(A_WHILE);
            assert!(!sharers.iter().any(|it| it.is_finished()));
            drop(held);
            sharers.into_iter().try_for_each(|it| it.join().unwrap())
        })
    });
}

#[test]
fn threads_that_only_read_the_same_memory_do_not_wait_for_each_other() {
    cleanly_under(seeds(1), |_, _| {
        let device = Device::open(0)?;
        let (first, second) = (device.stream()?, device.stream()?);
        let weights = first.upload(&[1u32])?;
        let read = || elsewhere(|| second.download(&weights));
        assert_eq!(first.enqueue(&[weights.view().reads()], |_| read())?, [1]);
        Ok(())
    });
}

/// Each replay and each launch adds the same term, so their order doesn't matter, but a lost one does.
#[test]
fn threads_share_streams_graphs_and_the_slices_of_one_buffer() {
    const THREADS: usize = 4;
    const STEPS: u32 = 40;
    cleanly_under(seeds(20), |_, seed| {
        let device = Device::open(0)?;
        let (streams, mix) = (
            [device.stream()?, device.stream()?, device.stream()?],
            Mix::load(&device)?,
        );
        let (one, mut words) = (
            streams[0].upload(&[1; THREADS])?,
            streams[0].alloc(THREADS)?,
        );
        let whole = |stream: &Stream| mix.launch(stream, &one, &mut words, 0);
        let first = streams[0].capture(whole)?;
        let second = streams[1].capture(|stream| {
            let mut temporary = stream.alloc(THREADS)?;
            stream.copy(&words, &mut temporary)?;
            mix.launch(stream, &one, &mut temporary, 0)?;
            stream.copy(&temporary, &mut words)
        })?;

        let run = |index: usize, mut word: cuspan_gpu::ViewMut<'_, u32>| -> Result<[u32; 2]> {
            let mut random = fastrand::Rng::with_seed(seed * 16 + index as u64);
            let mut replays = 0;
            for _ in 0..STEPS {
                let stream = &streams[random.usize(..streams.len())];
                match random
                    .choice([Some(&first), Some(&second), None, None])
                    .unwrap()
                {
                    Some(graph) => stream.replay(graph).map(|()| replays += 1)?,
                    None => mix.launch(stream, &one, &mut word, 0)?,
                }
            }
            Ok([replays, STEPS - replays])
        };
        let counts: Vec<[u32; 2]> = thread::scope(|scope| {
            let (mut rest, mut threads) = (words.view_mut(), Vec::new());
            for index in 0..THREADS {
                let word;
                (word, rest) = rest.split_at(1)?;
                threads.push(scope.spawn(move || run(index, word)));
            }
            threads
                .into_iter()
                .map(|it| it.join().unwrap())
                .collect::<Result<_>>()
        })?;

        let replays: u32 = counts.iter().map(|it| it[0]).sum();
        let after = |steps| (0..steps).fold(0u32, |word, _| word.wrapping_mul(31).wrapping_add(1));
        let expected = Vec::from_iter(counts.iter().map(|it| after(replays + it[1])));
        assert_eq!(streams[2].download(&words)?, expected);
        Ok(())
    });
}

#[test]
fn a_closure_may_call_the_crate_and_its_later_work_is_still_ordered() {
    cleanly(|_| {
        let device = Device::open(0)?;
        let (stream, other) = (device.stream()?, device.stream()?);
        let mut word = stream.zeros::<u32>(1)?;
        let address = word.as_raw();
        let mut fill = |stream: &Stream, value| {
            stream.enqueue(&[word.view_mut().writes()], |raw| {
                drop((
                    stream.zeros::<u8>(1)?,
                    other.zeros::<u8>(1)?,
                    device.pinned::<u8>(1)?,
                ));
                other.enqueue(&[], |_| stream.zeros::<u8>(1))?;
                // SAFETY: The word is named as written.
                Ok(unsafe { cu::memset_d32_async(address, value, 1, raw) }?)
            })
        };
        let graph = stream.capture(|it| fill(it, 8))?;
        fill(&stream, 7)?;
        assert_eq!(other.download(&word)?, [7]);
        stream.replay(&graph)?;
        assert_eq!(other.download(&word)?, [8]);
        Ok(())
    });
}

#[test]
fn two_closures_that_use_each_other_s_streams_do_not_deadlock() {
    cleanly(|_| {
        let device = Device::open(0)?;
        let (streams, both_inside) = ([device.stream()?, device.stream()?], Barrier::new(2));
        let cross = |own: usize| {
            streams[own].enqueue(&[], |_| {
                both_inside.wait();
                streams[1 - own].upload(&[own])
            })
        };
        let [first, second] = thread::scope(|scope| {
            [0, 1]
                .map(|own| scope.spawn(move || cross(own)))
                .map(|it| it.join().unwrap())
        });
        assert_eq!(
            [
                streams[0].download(&first?)?,
                streams[0].download(&second?)?
            ],
            [[0], [1]]
        );
        Ok(())
    });
}
