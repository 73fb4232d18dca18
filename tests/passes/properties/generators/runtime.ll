; What driver.cc offers to generated code.

@shared = external global [512 x i8], align 64
@counter = external global i64

declare void @print(i64) nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @observe() nounwind willreturn memory(read, inaccessiblemem: readwrite)
declare i64 @checksum() nounwind willreturn memory(read)
declare void @scramble() nounwind willreturn
declare i64 @peek(ptr) nounwind willreturn memory(argmem: read)
declare i64 @peek_integer(i64) nounwind willreturn memory(read)
declare void @poke(ptr, i64) nounwind willreturn memory(argmem: write)
declare i64 @quotient(i64, i64) nounwind willreturn memory(none)

declare void @exit_if(i1 zeroext) nounwind memory(inaccessiblemem: readwrite)
declare i64 @hang_if(i1 zeroext) nounwind memory(none)
declare i64 @throw_if(i1 zeroext) willreturn memory(read)
declare void @burn_fuel() nounwind memory(inaccessiblemem: readwrite)
declare void @panic_bounds_check(i64, i64, ptr) cold noreturn
declare i32 @__gxx_personality_v0(...)

declare void @__swift_fixLifetime(ptr) nounwind
declare ptr @swift_retain(ptr returned) nounwind willreturn
declare void @swift_release(ptr) nounwind
declare i64 @array_count(ptr) "irforge.semantics"="array.get_count"

declare void @name_trap(i32)
declare void @other_thread()
declare void @check_assumption(i1 zeroext)
declare void @check_alignment(ptr, i64)
declare i64 @relocated(i64)

declare void @safepoint()
declare void @safepoint_or_throw(i1 zeroext)

declare double @random_double()
declare float @random_float()
declare void @judge_double(double, double, double, double, double, i32)
declare void @judge_float(float, float, float, float, float, i32)
