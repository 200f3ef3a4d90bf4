//! Compresses one row of grey, and prints the markers at both ends of the JPEG file.

use cuspan_jpeg::sys;

fn main() -> Result<(), sys::Unavailable> {
    let mut errors = sys::jpeg_error_mgr::default();
    let mut job = sys::jpeg_compress_struct::default();
    let (mut row, mut file) = ([128u8; 8], [0u8; 4096]);
    let (mut start, mut size) = (file.as_mut_ptr(), file.len() as _);
    // SAFETY: the calls come in the order that libjpeg asks for, all that `job` points to outlives
    // it, and the row is as wide as the image.
    unsafe {
        job.err = sys::jpeg_std_error(&mut errors)?;
        let job_size = size_of_val(&job);
        sys::jpeg_CreateCompress(&mut job, sys::JPEG_LIB_VERSION, job_size)?;
        sys::jpeg_mem_dest(&mut job, &mut start, &mut size)?;
        (job.image_width, job.image_height, job.input_components) = (8, 1, 1);
        job.in_color_space = sys::J_COLOR_SPACE::JCS_GRAYSCALE;
        sys::jpeg_set_defaults(&mut job)?;
        sys::jpeg_start_compress(&mut job, 1)?;
        sys::jpeg_write_scanlines(&mut job, &mut row.as_mut_ptr(), 1)?;
        sys::jpeg_finish_compress(&mut job)?;
        sys::jpeg_destroy_compress(&mut job)?;
    }
    let file = &file[..size as usize];
    println!("{:x?} to {:x?}", &file[..2], &file[file.len() - 2..]);
    Ok(())
}
