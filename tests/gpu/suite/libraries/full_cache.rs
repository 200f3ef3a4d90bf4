//! Libraries allocate from the driver, which has nothing left while the cache holds it all.

use cuspan_driver as cu;
use cuspan_fake_driver::HANDLE_BYTES;
use cuspan_gpu::{Result, Stream};

use super::{BOTH_LIBRARIES, SET, SQUARE, cleanly_with_plans, open};
use crate::harness::{cleanly_under, seeds};

fn fill_the_cache(stream: &Stream) -> Result<()> {
    let all = std::iter::from_fn(|| stream.alloc::<u8>(HANDLE_BYTES).ok());
    drop(all.collect::<Vec<_>>());
    assert!(stream.enqueue(&[], |_| Ok(cu::mem_get_info()?.0))? < HANDLE_BYTES);
    Ok(())
}

#[test]
fn a_handle_can_be_made() {
    cleanly_under(seeds(2), |session, seed| {
        let stream = open(session)?.stream()?;
        let (a, mut c) = (stream.zeros(4)?, stream.zeros(4)?);
        fill_the_cache(&stream)?;
        BOTH_LIBRARIES[seed as usize % 2](&stream, &a, &mut c, SQUARE)?;
        assert_eq!(stream.download(&c)?, [SET; 4]);
        Ok(())
    });
}

#[test]
fn a_plan_can_be_made() {
    cleanly_with_plans(seeds(2), |session, _| {
        let stream = open(session)?.stream()?;
        let (signal, mut spectrum) = (stream.upload(&[[1.0f32, 2.0]])?, stream.zeros(1)?);
        fill_the_cache(&stream)?;
        stream.fft(&stream.device().fft_plan(&[1], 1)?, &signal, &mut spectrum)?;
        assert_eq!(stream.download(&spectrum)?, [[1.0, 2.0]]);
        Ok(())
    });
}

#[test]
fn a_generator_can_make_its_first_draw() {
    cleanly_with_plans(seeds(2), |session, _| {
        let stream = open(session)?.stream()?;
        let mut bits = stream.zeros(4)?;
        fill_the_cache(&stream)?;
        stream.fill_bits(&mut stream.device().random(5)?, &mut bits)?;
        assert_eq!(stream.download(&bits)?, [5, 6, 7, 8]);
        Ok(())
    });
}
