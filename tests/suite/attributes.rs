//! The types that `library.toml` gives to attributes, against the headers and the real cuBLASLt.

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::ptr::{null_mut, without_provenance_mut};

use cuspan::cublaslt::owned::{
    EmulationDesc, MatmulAlgo, MatmulDesc, MatmulPreference, MatrixLayout, MatrixTransformDesc,
};
use cuspan::cublaslt::{self as lt, cublasComputeType_t, cudaDataType};
use cuspan_codegen::model::{Api, Enumerator, Ty, TypeKind};
use serde::Deserialize;
use test_support::child::{self, Child};

use crate::workspace::{SUBJECTS, Subject, library_file, root, subject, variable};

const F32: cudaDataType = cudaDataType::CUDA_R_32F;
const COMPUTE: cublasComputeType_t = cublasComputeType_t::CUBLAS_COMPUTE_32F;

#[derive(Deserialize)]
struct Config {
    #[serde(default)]
    owned: BTreeMap<String, Owned>,
}

#[derive(Deserialize)]
struct Owned {
    #[serde(default)]
    attributes: Vec<Family>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Family {
    get: String,
    read_write: BTreeMap<String, String>,
    read_only: BTreeMap<String, String>,
    left_out: BTreeMap<String, String>,
}

impl Family {
    fn all_of(subject: &Subject) -> Vec<Self> {
        let path = root().join(format!("specs/{}/library.toml", subject.name()));
        let config: Config = toml::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
        let types = config.owned.into_values();
        types.flat_map(|it| it.attributes).collect()
    }

    fn enumerators<'a>(&self, api: &'a Api) -> &'a [Enumerator] {
        let mut parameters = api.forms_of(&self.get)[0].signature.parameters.iter();
        let found = parameters.find_map(|it| match &api.named(&it.ty)?.kind {
            TypeKind::Enum(def) => Some(&def.enumerators),
            _ => None,
        });
        found.unwrap()
    }

    fn type_of(&self, name: &str) -> Option<&String> {
        self.read_write.get(name).or(self.read_only.get(name))
    }
}

/// The size of what C holds for a type as `library.toml` writes it.
fn stated_size(api: &Api, ty: &str) -> usize {
    match ty.rsplit(' ').next().unwrap() {
        "i8" | "u8" => 1,
        "i16" | "u16" => 2,
        "i32" | "u32" | "f32" => 4,
        "i64" | "u64" | "f64" | "usize" | "void" => 8,
        name => {
            let ty = Ty::Named(api.type_named(name).unwrap());
            api.layout(&ty).unwrap().0 as usize
        }
    }
}

#[test]
fn every_attribute_has_a_type_or_a_reason() {
    let (mut count, mut missing) = (0, Vec::new());
    for subject in SUBJECTS.iter() {
        for family in Family::all_of(subject) {
            for Enumerator { name, .. } in family.enumerators(&subject.api) {
                count += 1;
                if family.type_of(name).is_none() && !family.left_out.contains_key(name.as_str()) {
                    missing.push(name);
                }
            }
        }
    }
    assert!(count > 100, "only {count} attributes were found");
    assert!(
        missing.is_empty(),
        "give these a type in library.toml, or list them under `left_out`: {missing:?}"
    );
}

/// Without a GPU the library makes no algorithm, but it keeps settings in an empty one.
fn algo() -> lt::cublasLtMatmulAlgo_t {
    Default::default()
}

/// The size that cuBLASLt reports for the attribute `key` of the function `get`.
fn reported_size(get: &str, key: u32) -> Result<usize, lt::Error> {
    macro_rules! ask {
        ($function:ident, $of:expr, $key:ident) => {
            // SAFETY: The descriptor lives until the statement ends, and a size of 0 asks only for
            // the size.
            unsafe { lt::$function($of, lt::$key(key), null_mut(), 0) }
        };
    }
    match get {
        "cublasLtMatmulDescGetAttribute" => {
            let it = MatmulDesc::new(COMPUTE, F32)?;
            ask!(
                matmul_desc_get_attribute,
                it.as_raw(),
                cublasLtMatmulDescAttributes_t
            )
        }
        "cublasLtMatrixLayoutGetAttribute" => {
            let it = MatrixLayout::new(F32, 2, 3, 2)?;
            ask!(
                matrix_layout_get_attribute,
                it.as_raw(),
                cublasLtMatrixLayoutAttribute_t
            )
        }
        "cublasLtMatmulPreferenceGetAttribute" => {
            let it = MatmulPreference::new()?;
            ask!(
                matmul_preference_get_attribute,
                it.as_raw(),
                cublasLtMatmulPreferenceAttributes_t
            )
        }
        "cublasLtMatrixTransformDescGetAttribute" => {
            let it = MatrixTransformDesc::new(F32)?;
            ask!(
                matrix_transform_desc_get_attribute,
                it.as_raw(),
                cublasLtMatrixTransformDescAttributes_t
            )
        }
        "cublasLtEmulationDescGetAttribute" => {
            let it = EmulationDesc::new()?;
            ask!(
                emulation_desc_get_attribute,
                it.as_raw(),
                cublasLtEmulationDescAttributes_t
            )
        }
        "cublasLtMatmulAlgoConfigGetAttribute" => {
            ask!(
                matmul_algo_config_get_attribute,
                &algo(),
                cublasLtMatmulAlgoConfigAttributes_t
            )
        }
        _ => panic!("say how to ask `{get}` for a size"),
    }
}

#[test]
fn cublaslt_reports_the_size_of_each_stated_type() {
    child::enter(|questions| {
        let answers = questions.lines().map(|line| {
            let (get, key) = line.split_once(' ').unwrap();
            let size = reported_size(get, key.parse().unwrap());
            size.map_or_else(|error| error.to_string(), |size| size.to_string())
        });
        Vec::from_iter(answers).join("\n")
    });
    let (subject, mut faults) = (subject("cublaslt"), Vec::new());
    let mut families = Family::all_of(subject);
    // Only a real algorithm has capabilities. The sample `owned-handles` checks them on a GPU.
    families.retain(|it| it.get != "cublasLtMatmulAlgoCapGetAttribute");
    for (release, _) in subject.tested_releases() {
        let (mut questions, mut stated) = (String::new(), Vec::new());
        for family in &families {
            for it in family.enumerators(&subject.api) {
                if let (Some(ty), true) = (family.type_of(&it.name), it.lifetime.contains(release))
                {
                    questions += &format!("{} {}\n", family.get, it.value);
                    stated.push((&it.name, ty));
                }
            }
        }
        let library = library_file("cublaslt", release);
        let answers = Child::new(&questions)
            .env(variable("cublaslt"), library)
            .run();
        assert_eq!(answers.lines().count(), stated.len());
        println!("{release}: {} attributes", stated.len());
        for ((name, ty), answer) in stated.into_iter().zip(answers.lines()) {
            let size = stated_size(&subject.api, ty);
            if answer.parse() != Ok(size) {
                faults.push(format!("{release}: {name} is `{ty}`, but: {answer}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn round_trips() -> Result<(), lt::Error> {
    let mut desc = MatmulDesc::new(COMPUTE, F32)?;
    assert_eq!((desc.compute_type()?, desc.scale_type()?), (COMPUTE, F32));
    let epilogue = lt::cublasLtEpilogue_t::CUBLASLT_EPILOGUE_GELU_BIAS;
    desc.set_epilogue(epilogue)?;
    assert_eq!(desc.epilogue()?, epilogue);
    assert!(!desc.fast_accum()?);
    desc.set_fast_accum(true)?;
    assert!(desc.fast_accum()?);
    desc.set_bias_batch_stride(-1 << 40)?;
    assert_eq!(desc.bias_batch_stride()?, -1 << 40);
    let bias: *mut c_void = without_provenance_mut(0x7f00_1234_5600);
    // SAFETY: No product uses the descriptor.
    unsafe { desc.set_bias_pointer(bias)? };
    assert_eq!(desc.bias_pointer()?, bias);

    let mut layout = MatrixLayout::new(F32, 2, 3, 5)?;
    assert_eq!((layout.rows()?, layout.cols()?, layout.ld()?), (2, 3, 5));
    layout.set_batch_count(7)?;
    assert_eq!((layout.data_type()?, layout.batch_count()?), (F32, 7));

    let mut preference = MatmulPreference::new()?;
    assert_eq!(preference.min_alignment_a_bytes()?, 256);
    preference.set_max_waves_count(1.5)?;
    assert_eq!(preference.max_waves_count()?, 1.5);

    let mut transform = MatrixTransformDesc::new(F32)?;
    transform.set_transb(lt::cublasOperation_t::CUBLAS_OP_T)?;
    assert_eq!(transform.transb()?, lt::cublasOperation_t::CUBLAS_OP_T);

    // SAFETY: Only its settings are used, which the library keeps in these bytes.
    let mut algo = unsafe { MatmulAlgo::from_raw(algo()) };
    let shape = lt::cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_2x1x1;
    algo.set_cluster_shape_id(shape)?;
    let too_wide = algo.set_cluster_shape_id(lt::cublasLtClusterShape_t(1 << 16));
    assert!(too_wide.unwrap_err().to_string().contains("range"));
    assert_eq!(algo.cluster_shape_id()?, shape);
    Ok(())
}

#[test]
fn cublaslt_gives_back_each_kind_of_value() {
    child::enter(|_| format!("{:?}", round_trips()));
    for (release, _) in subject("cublaslt").tested_releases() {
        let child = Child::new("").env(variable("cublaslt"), library_file("cublaslt", release));
        assert_eq!(child.run(), "Ok(())", "{release}");
    }
}
