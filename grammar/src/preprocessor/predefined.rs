//! What clang says about itself and `arm64-apple-macos` before any header is read.

#[derive(Clone, Copy)]
pub(super) enum Condition {
    Always,
    ObjectiveC,
}

/// What follows the name in the definition of a predefined macro.
pub(super) fn body(name: &str) -> Option<(Condition, &'static str)> {
    let in_objective_c = objective_c(name).map(|body| (Condition::ObjectiveC, body));
    in_objective_c.or_else(|| compiler(name).or_else(|| machine(name)).map(|body| (Condition::Always, body)))
}

fn objective_c(name: &str) -> Option<&'static str> {
    Some(match name {
        "__OBJC__" | "__OBJC2__" | "OBJC_NEW_PROPERTIES" | "OBJC_ZEROCOST_EXCEPTIONS" | "__NEXT_RUNTIME__" => " 1",
        "IBOutlet" | "IBInspectable" | "IB_DESIGNABLE" => "",
        "IBOutletCollection" => "(class)",
        "IBAction" => " void",
        _ => return None,
    })
}

fn compiler(name: &str) -> Option<&'static str> {
    Some(match name {
        "__MOBJC__" | "__clang__" | "__llvm__" | "__BLOCKS__" | "__STDC__" | "__STDC_HOSTED__" => " 1",
        "__STDC_UTF_16__" | "__STDC_UTF_32__" | "__STDC_NO_COMPLEX__" | "__STDC_NO_THREADS__" => " 1",
        "__GNUC_STDC_INLINE__" | "__CONSTANT_CFSTRINGS__" | "__OBJC_BOOL_IS_BOOL" | "__GNUC_PATCHLEVEL__" => " 1",
        "__STDC_VERSION__" => " 201710L",
        "__GNUC__" => " 4",
        "__GNUC_MINOR__" => " 2",
        "__clang_major__" => " 17",
        "__clang_minor__" | "__clang_patchlevel__" => " 0",
        "__VERSION__" | "__clang_version__" => concat!(" \"mobjc ", env!("CARGO_PKG_VERSION"), "\""),
        "__has_c_attribute" | "__has_cpp_attribute" | "__has_declspec_attribute" | "__building_module" => "(name) 0",
        "__ATOMIC_RELAXED" => " 0",
        "__ATOMIC_CONSUME" => " 1",
        "__ATOMIC_ACQUIRE" => " 2",
        "__ATOMIC_RELEASE" => " 3",
        "__ATOMIC_ACQ_REL" => " 4",
        "__ATOMIC_SEQ_CST" => " 5",
        _ => return None,
    })
}

fn machine(name: &str) -> Option<&'static str> {
    Some(match name {
        "__APPLE__" | "__MACH__" | "__arm64__" | "__arm64" | "__aarch64__" | "__LP64__" | "_LP64" => " 1",
        "__APPLE_CC__" => " 6000",
        "__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__" | "__ENVIRONMENT_OS_VERSION_MIN_REQUIRED__" => " 150000",
        "__LITTLE_ENDIAN__" => " 1",
        "__BYTE_ORDER__" | "__ORDER_LITTLE_ENDIAN__" => " 1234",
        "__ORDER_BIG_ENDIAN__" => " 4321",
        "__ORDER_PDP_ENDIAN__" => " 3412",
        "__SIZEOF_SHORT__" => " 2",
        "__SIZEOF_INT__" | "__SIZEOF_FLOAT__" | "__SIZEOF_WCHAR_T__" | "__SIZEOF_WINT_T__" => " 4",
        "__SIZEOF_LONG__" | "__SIZEOF_LONG_LONG__" | "__SIZEOF_POINTER__" | "__SIZEOF_SIZE_T__" => " 8",
        "__SIZEOF_DOUBLE__" | "__SIZEOF_LONG_DOUBLE__" | "__SIZEOF_PTRDIFF_T__" => " 8",
        "__CHAR_BIT__" | "__BIGGEST_ALIGNMENT__" => " 8",
        "__SCHAR_MAX__" => " 127",
        "__SHRT_MAX__" => " 32767",
        "__INT_MAX__" | "__WCHAR_MAX__" | "__INT32_MAX__" => " 2147483647",
        "__LONG_MAX__" | "__INTMAX_MAX__" | "__INTPTR_MAX__" | "__PTRDIFF_MAX__" => " 9223372036854775807L",
        "__LONG_LONG_MAX__" | "__INT64_MAX__" => " 9223372036854775807LL",
        "__SIZE_MAX__" | "__UINTMAX_MAX__" | "__UINTPTR_MAX__" => " 18446744073709551615UL",
        "__FLT_MAX__" => " 3.40282347e+38F",
        "__FLT_MIN__" => " 1.17549435e-38F",
        "__FLT_EPSILON__" => " 1.19209290e-7F",
        "__DBL_MAX__" => " 1.7976931348623157e+308",
        "__DBL_MIN__" => " 2.2250738585072014e-308",
        "__DBL_EPSILON__" => " 2.2204460492503131e-16",
        "__FLT_EVAL_METHOD__" => " 0",
        "__INT8_TYPE__" => " signed char",
        "__UINT8_TYPE__" => " unsigned char",
        "__INT16_TYPE__" => " short",
        "__UINT16_TYPE__" | "__CHAR16_TYPE__" => " unsigned short",
        "__INT32_TYPE__" | "__WCHAR_TYPE__" | "__WINT_TYPE__" => " int",
        "__UINT32_TYPE__" | "__CHAR32_TYPE__" => " unsigned int",
        "__INT64_TYPE__" => " long long int",
        "__UINT64_TYPE__" => " long long unsigned int",
        "__PTRDIFF_TYPE__" | "__INTPTR_TYPE__" | "__INTMAX_TYPE__" => " long int",
        "__SIZE_TYPE__" | "__UINTPTR_TYPE__" | "__UINTMAX_TYPE__" => " long unsigned int",
        _ => return None,
    })
}

fn is_among(word: &str, words: &str) -> bool {
    words.split_whitespace().any(|listed| listed == word)
}

pub(super) fn has_feature(feature: &str) -> bool {
    const FEATURES: &str = "arc_cf_code_audited assume_nonnull attribute_availability attribute_deprecated_with_message
        attribute_ns_consumed attribute_ns_consumes_self attribute_ns_returns_not_retained attribute_ns_returns_retained
        attribute_objc_method_family attribute_unavailable_with_message blocks c_alignas c_alignof c_atomic
        c_generic_selections c_static_assert c_thread_local enumerator_attributes nullability nullability_on_arrays
        objc_array_literals objc_bool objc_boxed_expressions objc_boxed_nsvalue_expressions objc_class_property
        objc_default_synthesize_properties objc_dictionary_literals objc_fixed_enum objc_generics objc_generics_variance
        objc_instancetype objc_kindof objc_nonfragile_abi objc_property_explicit_atomic objc_subscripting objc_weak_class";
    is_among(feature, FEATURES)
}

pub(super) fn has_attribute(attribute: &str) -> bool {
    const ATTRIBUTES: &str = "aligned always_inline availability cleanup cold const constructor deprecated destructor
        enum_extensibility fallthrough flag_enum format malloc noescape noinline nonnull noreturn ns_consumed
        ns_consumes_self ns_returns_not_retained ns_returns_retained objc_boxable objc_designated_initializer
        objc_method_family objc_precise_lifetime objc_requires_super objc_returns_inner_pointer objc_root_class
        objc_subclassing_restricted packed pure sentinel swift_name unavailable unused used visibility warn_unused_result";
    is_among(attribute, ATTRIBUTES)
}

pub(super) fn has_builtin(name: &str) -> bool {
    const BUILTINS: &str = "add_overflow available bswap16 bswap32 bswap64 choose_expr clz clzl clzll constant_p ctz ctzl
        ctzll expect mul_overflow offsetof popcount popcountl popcountll sub_overflow trap types_compatible_p unreachable
        va_arg va_copy va_end va_start";
    name.strip_prefix("__builtin_").is_some_and(|name| is_among(name, BUILTINS))
}
