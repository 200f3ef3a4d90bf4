//! Decodes a JPEG on the device, in one call and in phases, and encodes one there. Two crates that
//! work on the CPU make the input and check each result.

use cuspan::driver;
use cuspan::gpu::{Buffer, Stream};
use cuspan::nvjpeg::owned::Handle;
use cuspan::nvjpeg::{
    self, nvjpegBackend_t, nvjpegChromaSubsampling_t as Subsampling, nvjpegImage_t,
    nvjpegInputFormat_t, nvjpegOutputFormat_t,
};
use cuspan_samples::{Result, check, need, open_device};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
use zune_jpeg::JpegDecoder;

// Neither is a multiple of a JPEG's blocks.
const WIDTH: usize = 203;
const HEIGHT: usize = 101;
const BYTES: usize = 3 * WIDTH * HEIGHT;
const QUALITY: u8 = 95;
const INTERLEAVED_RGB: nvjpegOutputFormat_t = nvjpegOutputFormat_t::NVJPEG_OUTPUT_RGBI;
/// Two right decoders round differently, in the transform and again in the colours.
const ROUNDING: u8 = 4;
/// What encoding this smooth picture may lose.
const LOSS: u8 = 8;

fn main() -> Result {
    let device = open_device()?;
    need(nvjpeg::loader::library())?;
    // SAFETY: nvJPEG uses the current context, and `device` outlives its calls.
    unsafe { driver::ctx_set_current(device.as_raw_context())? };
    let (stream, handle) = (device.stream()?, Handle::new()?);

    let (picture, mut jpeg) = (picture(), Vec::new());
    let mut encoder = Encoder::new(&mut jpeg, QUALITY);
    encoder.set_sampling_factor(SamplingFactor::R_4_4_4);
    encoder.encode(&picture, WIDTH as u16, HEIGHT as u16, ColorType::Rgb)?;
    let expected = on_cpu(&jpeg)?;

    let decoded = in_one_call(&handle, &stream, &jpeg)?;
    check("one call", compare(&decoded, &expected, ROUNDING))?;
    let decoded = in_phases(&handle, &stream, &jpeg)?;
    check("phases", compare(&decoded, &expected, ROUNDING))?;
    let encoded = encode(&handle, &stream, &picture)?;
    check("encoding", compare(&on_cpu(&encoded)?, &picture, LOSS))?;

    // SAFETY: nvJPEG turns down bytes that don't start as a JPEG does.
    let refused = unsafe { handle.image_info(b"This is no JPEG, but a sentence.") }.unwrap_err();
    assert!(refused.status().is_some(), "{refused}");
    Ok(())
}

/// Each channel changes in another direction, so that a swap or a wrong pitch shows.
fn picture() -> Vec<u8> {
    let mut pixels = Vec::with_capacity(BYTES);
    for y in 0..HEIGHT {
        for x in 0..WIDTH {
            let wave = 128.0 + 100.0 * ((x + 2 * y) as f32 / 15.0).sin();
            pixels.extend([(20 + x) as u8, (230 - 2 * y) as u8, wave as u8]);
        }
    }
    pixels
}

fn on_cpu(jpeg: &[u8]) -> Result<Vec<u8>> {
    Ok(JpegDecoder::new(std::io::Cursor::new(jpeg)).decode()?)
}

fn image_in(pixels: &Buffer<u8>) -> nvjpegImage_t {
    let mut image = nvjpegImage_t::default();
    image.channel[0] = pixels.as_raw() as *mut u8;
    image.pitch[0] = 3 * WIDTH;
    image
}

fn in_one_call(handle: &Handle, stream: &Stream, jpeg: &[u8]) -> Result<Vec<u8>> {
    // SAFETY: The JPEG is well formed.
    let (components, subsampling, widths, heights) = unsafe { handle.image_info(jpeg)? };
    assert_eq!((components, subsampling), (3, Subsampling::NVJPEG_CSS_444));
    assert_eq!((widths[0], heights[0]), (WIDTH as i32, HEIGHT as i32));

    let (mut state, pixels) = (handle.jpeg_state()?, stream.zeros::<u8>(BYTES)?);
    let image = image_in(&pixels);
    // SAFETY: The image has room for the picture. All work is on one stream, and the download waits
    // for it before anything is dropped.
    unsafe { state.decode(handle, jpeg, INTERLEAVED_RGB, &image, stream.as_raw())? };
    Ok(stream.download(&pixels)?)
}

fn in_phases(handle: &Handle, stream: &Stream, jpeg: &[u8]) -> Result<Vec<u8>> {
    let decoder = handle.decoder(nvjpegBackend_t::NVJPEG_BACKEND_DEFAULT)?;
    let (pinned, on_device) = (handle.pinned_buffer()?, handle.device_buffer()?);
    assert_eq!((pinned.retrieve()?.0, on_device.retrieve()?.0), (0, 0));
    let (mut parsed, mut params) = (handle.jpeg_stream()?, handle.decode_params()?);
    params.set_output_format(INTERLEAVED_RGB)?;
    let pixels = stream.zeros::<u8>(BYTES)?;
    // SAFETY: As in `in_one_call`. The state is dropped before its buffers.
    unsafe {
        let mut state = decoder.state(handle)?;
        state.attach_pinned_buffer(&pinned)?;
        state.attach_device_buffer(&on_device)?;
        parsed.parse(handle, jpeg, 0)?;
        assert_eq!(parsed.frame_dimensions()?, (WIDTH as u32, HEIGHT as u32));
        assert_eq!(decoder.support_code(&parsed, &params)?, 0);
        state.decode_jpeg_host(handle, &decoder, &params, &parsed)?;
        state.decode_jpeg_transfer_to_device(handle, &decoder, &parsed, stream.as_raw())?;
        state.decode_jpeg_device(handle, &decoder, &image_in(&pixels), stream.as_raw())?;
        Ok(stream.download(&pixels)?)
    }
}

fn encode(handle: &Handle, stream: &Stream, picture: &[u8]) -> Result<Vec<u8>> {
    let (pixels, raw) = (stream.upload(picture)?, stream.as_raw());
    let (image, format) = (image_in(&pixels), nvjpegInputFormat_t::NVJPEG_INPUT_RGBI);
    let (width, height) = (WIDTH as i32, HEIGHT as i32);
    // SAFETY: The image holds the picture, `jpeg` has the length that nvJPEG asks for, and the stream
    // has finished before that is read or anything is dropped.
    unsafe {
        let (mut state, mut params) = (handle.encoder_state(raw)?, handle.encoder_params(raw)?);
        params.set_quality(QUALITY.into(), raw)?;
        params.set_sampling_factors(Subsampling::NVJPEG_CSS_444, raw)?;
        state.encode_image(handle, &params, &image, format, width, height, raw)?;
        let mut length = 0;
        state.retrieve_bitstream(handle, std::ptr::null_mut(), &mut length, raw)?;
        stream.synchronize()?;
        let mut jpeg = vec![0; length];
        state.retrieve_bitstream(handle, jpeg.as_mut_ptr(), &mut length, raw)?;
        stream.synchronize()?;
        jpeg.truncate(length);
        Ok(jpeg)
    }
}

fn compare(actual: &[u8], expected: &[u8], allowed: u8) -> Result {
    assert_eq!((actual.len(), expected.len()), (BYTES, BYTES));
    let differences = actual.iter().zip(expected).map(|(a, b)| a.abs_diff(*b));
    let largest = differences.max().unwrap_or(0);
    println!("the largest difference is {largest} of 255");
    if largest > allowed {
        return Err(format!("that is more than {allowed}").into());
    }
    Ok(())
}
