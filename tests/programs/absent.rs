//! Resolves every function of every crate, and prints why each is unavailable.

macro_rules! report {
    ($($name:ident)*) => {$(
        assert!(cuspan::$name::loader::library().is_err());
        for function in cuspan::$name::loader::functions() {
            let error: Box<dyn std::error::Error + Send + Sync> = function.address().unwrap_err().into();
            println!("{}: {}", function.name(), error.to_string().replace('\n', " "));
        }
    )*};
}

fn first_calls() -> Result<(), cuspan::Error> {
    cuspan::nvrtc::version()?;
    Ok(cuspan::driver::init(0)?)
}

fn main() {
    report!(EACH_LIBRARY);
    let error = first_calls().unwrap_err();
    assert_eq!(error.downcast_ref::<cuspan::nvrtc::Error>().unwrap().function(), "nvrtcVersion");
    assert!(error.unavailable().is_some() && error.downcast_ref::<cuspan::driver::Error>().is_none());
    let status = cuspan::driver::CUresult::CUDA_ERROR_NO_DEVICE;
    assert_eq!(cuspan::driver::Error::new("cuInit", status).to_string(), "cuInit failed with CUDA_ERROR_NO_DEVICE");
}
