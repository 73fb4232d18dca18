; ModuleID = 'kinetic_energy'
source_filename = "kinetic_energy"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"

@"+Core.Float64#1693" = private unnamed_addr constant ptr @"+Core.Float64#1693.jit", !julia.constgv !0
@"_j_const#1" = private unnamed_addr constant i64 1, align 8

@"+Core.Float64#1693.jit" = private alias ptr, inttoptr (i64 140348027856864 to ptr)

; Function Signature: kinetic_energy(Array{Main.Particle, 1})
;  @ kernels.jl:26 within `kinetic_energy`
define swiftcc double @julia_kinetic_energy_1691(ptr nonnull swiftself %pgcstack_arg, ptr addrspace(10) noundef nonnull align 8 dereferenceable(24) %"particles::Array") #0 !dbg !5 {
top:
  %"particles::Array.size" = alloca i64, align 8
  %"particles::Array.size2" = alloca i64, align 8
  %0 = alloca [7 x i64], align 8
  %1 = alloca [7 x i64], align 8
  %2 = alloca [7 x i64], align 8
  %3 = alloca [7 x i64], align 8
  %4 = alloca [7 x i64], align 8
  %"particles::Array.size12" = alloca i64, align 8
  %"particles::Array.size15" = alloca i64, align 8
  %5 = alloca [7 x i64], align 8
  %6 = alloca [7 x i64], align 8
  %7 = alloca [7 x i64], align 8
  %"new::Tuple" = alloca [1 x i64], align 8
  %"new::Tuple28" = alloca [1 x i64], align 8
  %pgcstack = call ptr @julia.get_pgcstack()
  call void @llvm.dbg.declare(metadata ptr addrspace(10) %"particles::Array", metadata !18, metadata !DIExpression()), !dbg !19
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !20
  %8 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %8, align 8, !tbaa !24, !invariant.load !0
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !19
  fence syncscope("singlethread") seq_cst
;  @ kernels.jl:28 within `kinetic_energy`
; ┌ @ array.jl:901 within `iterate` @ array.jl:901
; │┌ @ essentials.jl:11 within `length`
    %9 = addrspacecast ptr addrspace(10) %"particles::Array" to ptr addrspace(11), !dbg !26
    %"particles::Array.size_ptr" = getelementptr inbounds i8, ptr addrspace(11) %9, i32 16, !dbg !26
    call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"particles::Array.size", ptr addrspace(11) align 8 %"particles::Array.size_ptr", i64 8, i1 false), !dbg !26, !tbaa !35, !alias.scope !36, !noalias !40
; │└
; │┌ @ int.jl:560 within `rem`
    %bitcast = load i64, ptr %"particles::Array.size", align 8, !dbg !44, !tbaa !47, !alias.scope !49, !noalias !50
; │└
; │┌ @ int.jl:519 within `<`
    %10 = icmp ult i64 0, %bitcast, !dbg !51
; │└
   %11 = xor i1 %10, true, !dbg !30
   br i1 %11, label %L29, label %L9, !dbg !30

L9:                                               ; preds = %top
; │┌ @ essentials.jl:919 within `getindex`
    br i1 true, label %L23, label %L11, !dbg !53

L11:                                              ; preds = %L9
; ││┌ @ essentials.jl:11 within `length`
     %12 = addrspacecast ptr addrspace(10) %"particles::Array" to ptr addrspace(11), !dbg !55
     %"particles::Array.size_ptr1" = getelementptr inbounds i8, ptr addrspace(11) %12, i32 16, !dbg !55
     call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"particles::Array.size2", ptr addrspace(11) align 8 %"particles::Array.size_ptr1", i64 8, i1 false), !dbg !55, !tbaa !35, !alias.scope !36, !noalias !40
; ││└
    %bitcast3 = load i64, ptr %"particles::Array.size2", align 8, !dbg !53, !tbaa !47, !alias.scope !49, !noalias !50
    %13 = icmp ult i64 0, %bitcast3, !dbg !53
    %14 = xor i1 %13, true, !dbg !53
    br i1 %14, label %L20, label %L19, !dbg !53

L19:                                              ; preds = %L11
    br label %L23, !dbg !53

L20:                                              ; preds = %L11
    %15 = getelementptr inbounds i8, ptr %"new::Tuple28", i32 0, !dbg !53
    call void @llvm.memcpy.p0.p0.i64(ptr align 8 %15, ptr align 8 @"_j_const#1", i64 8, i1 false), !dbg !53, !tbaa !35, !alias.scope !56, !noalias !57
    %16 = addrspacecast ptr %"new::Tuple28" to ptr addrspace(11), !dbg !53
    call swiftcc void @j_throw_boundserror_1694(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"particles::Array", ptr addrspace(11) nocapture readonly %16) #10, !dbg !53
    call void @llvm.trap(), !dbg !53
    unreachable, !dbg !53

L23:                                              ; preds = %L19, %L9
; ││ @ essentials.jl:920 within `getindex`
    %17 = addrspacecast ptr addrspace(10) %"particles::Array" to ptr addrspace(11), !dbg !58
    %18 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %17, i32 0, i32 0, !dbg !58
    %memoryref_data = load ptr, ptr addrspace(11) %18, align 8, !dbg !58, !tbaa !59, !alias.scope !62, !noalias !63
    %19 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %17, i32 0, i32 1, !dbg !58
    %memoryref_mem = load ptr addrspace(10), ptr addrspace(11) %19, align 8, !dbg !58, !tbaa !59, !alias.scope !62, !noalias !63, !dereferenceable_or_null !64, !align !65
    %20 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data, 0, !dbg !58
    %"particles::Array.ref" = insertvalue { ptr, ptr addrspace(10) } %20, ptr addrspace(10) %memoryref_mem, 1, !dbg !58
    %memoryref_data_byteoffset = getelementptr i8, ptr %memoryref_data, i64 0, !dbg !58
    %21 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset, 0, !dbg !58
    %memory_ref = insertvalue { ptr, ptr addrspace(10) } %21, ptr addrspace(10) %memoryref_mem, 1, !dbg !58
    %22 = addrspacecast ptr addrspace(10) %memoryref_mem to ptr addrspace(11), !dbg !58
    %23 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %22, i32 0, i32 0, !dbg !58
    %memory_len = load i64, ptr addrspace(11) %23, align 8, !dbg !58, !tbaa !66, !range !68, !alias.scope !62, !noalias !63
    %memoryref_data4 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem, ptr %memoryref_data), !dbg !58
    call void @llvm.memcpy.p0.p13.i64(ptr align 8 %0, ptr addrspace(13) align 8 %memoryref_data4, i64 56, i1 false), !dbg !58, !tbaa !35, !alias.scope !56, !noalias !57
    br label %L27, !dbg !58

L27:                                              ; preds = %L23
; └└
;  @ kernels.jl:26 within `kinetic_energy`
  call void @llvm.lifetime.start.p0(i64 -1, ptr %2), !dbg !19
  %24 = icmp ne ptr %0, null
  br i1 %24, label %guard_pass, label %guard_exit

L29:                                              ; preds = %top
;  @ kernels.jl:28 within `kinetic_energy`
; ┌ @ array.jl:901 within `iterate` @ array.jl:901
; │┌ @ essentials.jl:919 within `getindex`
    call void @llvm.lifetime.start.p0(i64 -1, ptr %2), !dbg !53
    br label %L30, !dbg !53

L30:                                              ; preds = %L29, %guard_exit31
    %value_phi = phi i8 [ 0, %guard_exit31 ], [ 1, %L29 ]
    %value_phi5 = phi i64 [ 2, %guard_exit31 ], [ undef, %L29 ]
; │└
; │ @ array.jl:901 within `iterate`
   call void @llvm.memcpy.p0.p0.i64(ptr align 8 %1, ptr align 8 %2, i64 56, i1 false), !dbg !33
   call void @llvm.lifetime.end.p0(i64 -1, ptr %2), !dbg !33
   br label %L34, !dbg !33

L34:                                              ; preds = %L30
; └
  %25 = trunc i8 %value_phi to i1, !dbg !34
  %26 = xor i1 %25, true, !dbg !34
  %27 = xor i1 %26, true, !dbg !34
  br i1 %27, label %L34.L87_crit_edge, label %L34.L36_crit_edge, !dbg !34

L34.L87_crit_edge:                                ; preds = %L34
;  @ kernels.jl:30 within `kinetic_energy`
; ┌ @ array.jl:901 within `iterate`
; │┌ @ essentials.jl:919 within `getindex`
    br label %L87, !dbg !69

L34.L36_crit_edge:                                ; preds = %L34
; └└
;  @ kernels.jl:28 within `kinetic_energy`
; ┌ @ array.jl:901 within `iterate` @ array.jl:901
; │┌ @ essentials.jl:919 within `getindex`
    call void @llvm.lifetime.start.p0(i64 -1, ptr %4), !dbg !53
    %28 = icmp ne ptr %1, null, !dbg !53
    br i1 %28, label %guard_pass32, label %guard_exit33, !dbg !53

L36:                                              ; preds = %guard_exit36, %guard_exit41
    %value_phi6 = phi i64 [ %value_phi5, %guard_exit36 ], [ %value_phi25, %guard_exit41 ]
    %value_phi7 = phi double [ 0.000000e+00, %guard_exit36 ], [ %36, %guard_exit41 ]
; └└
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %3, ptr align 8 %4, i64 56, i1 false), !dbg !34
  call void @llvm.lifetime.end.p0(i64 -1, ptr %4), !dbg !34
;  @ kernels.jl:29 within `kinetic_energy`
; ┌ @ Base_compiler.jl:54 within `getproperty`
   %.mass_ptr = getelementptr inbounds i8, ptr %3, i32 48, !dbg !72
   %.velocity_ptr = getelementptr inbounds i8, ptr %3, i32 24, !dbg !72
; └
; ┌ @ reduce.jl:524 within `sum`
; │┌ @ reduce.jl:524 within `#sum#277`
; ││┌ @ reduce.jl:299 within `mapreduce`
; │││┌ @ reduce.jl:299 within `#mapreduce#274`
; ││││┌ @ reduce.jl:167 within `mapfoldl`
; │││││┌ @ reduce.jl:167 within `#mapfoldl#270`
; ││││││┌ @ reduce.jl:36 within `mapfoldl_impl`
; │││││││┌ @ reduce.jl:40 within `foldl_impl`
; ││││││││┌ @ reduce.jl:60 within `_foldl_impl`
           %".velocity_ptr[2]_ptr" = getelementptr inbounds i8, ptr %.velocity_ptr, i32 8, !dbg !76
           %".velocity_ptr[3]_ptr" = getelementptr inbounds i8, ptr %.velocity_ptr, i32 16, !dbg !76
; │││││││││┌ @ operators.jl:599 within `afoldl`
; ││││││││││┌ @ reduce.jl:92 within `MappingRF`
; │││││││││││┌ @ number.jl:189 within `abs2`
; ││││││││││││┌ @ float.jl:497 within `*`
               %.velocity_ptr.unbox = load double, ptr %.velocity_ptr, align 8, !dbg !95, !tbaa !47, !alias.scope !49, !noalias !50
               %.velocity_ptr.unbox8 = load double, ptr %.velocity_ptr, align 8, !dbg !95, !tbaa !47, !alias.scope !49, !noalias !50
               %29 = fmul double %.velocity_ptr.unbox, %.velocity_ptr.unbox8, !dbg !95
; ││││││││││└└└
; ││││││││││ @ operators.jl:600 within `afoldl`
; ││││││││││┌ @ reduce.jl:92 within `MappingRF`
; │││││││││││┌ @ number.jl:189 within `abs2`
; ││││││││││││┌ @ float.jl:497 within `*`
               %".velocity_ptr[2]_ptr.unbox" = load double, ptr %".velocity_ptr[2]_ptr", align 8, !dbg !106, !tbaa !47, !alias.scope !49, !noalias !50
               %".velocity_ptr[2]_ptr.unbox9" = load double, ptr %".velocity_ptr[2]_ptr", align 8, !dbg !106, !tbaa !47, !alias.scope !49, !noalias !50
               %30 = fmul double %".velocity_ptr[2]_ptr.unbox", %".velocity_ptr[2]_ptr.unbox9", !dbg !106
; │││││││││││└└
; │││││││││││┌ @ reduce.jl:78 within `BottomRF`
; ││││││││││││┌ @ reduce.jl:19 within `add_sum`
; │││││││││││││┌ @ float.jl:495 within `+`
                %31 = fadd double %29, %30, !dbg !110
; ││││││││││└└└└
; ││││││││││ @ operators.jl:601 within `afoldl`
; ││││││││││┌ @ reduce.jl:92 within `MappingRF`
; │││││││││││┌ @ number.jl:189 within `abs2`
; ││││││││││││┌ @ float.jl:497 within `*`
               %".velocity_ptr[3]_ptr.unbox" = load double, ptr %".velocity_ptr[3]_ptr", align 8, !dbg !116, !tbaa !47, !alias.scope !49, !noalias !50
               %".velocity_ptr[3]_ptr.unbox10" = load double, ptr %".velocity_ptr[3]_ptr", align 8, !dbg !116, !tbaa !47, !alias.scope !49, !noalias !50
               %32 = fmul double %".velocity_ptr[3]_ptr.unbox", %".velocity_ptr[3]_ptr.unbox10", !dbg !116
; │││││││││││└└
; │││││││││││┌ @ reduce.jl:78 within `BottomRF`
; ││││││││││││┌ @ reduce.jl:19 within `add_sum`
; │││││││││││││┌ @ float.jl:495 within `+`
                %33 = fadd double %31, %32, !dbg !120
; └└└└└└└└└└└└└└
; ┌ @ float.jl:497 within `*`
   %.mass_ptr.unbox = load double, ptr %.mass_ptr, align 8, !dbg !123, !tbaa !47, !alias.scope !49, !noalias !50
   %34 = fmul double %.mass_ptr.unbox, %33, !dbg !123
; └
; ┌ @ promotion.jl:436 within `/` @ float.jl:498
   %35 = fdiv double %34, 2.000000e+00, !dbg !124
; └
; ┌ @ float.jl:495 within `+`
   %36 = fadd double %value_phi7, %35, !dbg !129
; └
;  @ kernels.jl:30 within `kinetic_energy`
; ┌ @ array.jl:901 within `iterate`
; │┌ @ int.jl:86 within `-`
    %37 = sub i64 %value_phi6, 1, !dbg !130
; │└
; │┌ @ essentials.jl:11 within `length`
    %38 = addrspacecast ptr addrspace(10) %"particles::Array" to ptr addrspace(11), !dbg !132
    %"particles::Array.size_ptr11" = getelementptr inbounds i8, ptr addrspace(11) %38, i32 16, !dbg !132
    call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"particles::Array.size12", ptr addrspace(11) align 8 %"particles::Array.size_ptr11", i64 8, i1 false), !dbg !132, !tbaa !35, !alias.scope !36, !noalias !40
; │└
; │┌ @ int.jl:560 within `rem`
    %bitcast13 = load i64, ptr %"particles::Array.size12", align 8, !dbg !133, !tbaa !47, !alias.scope !49, !noalias !50
; │└
; │┌ @ int.jl:519 within `<`
    %39 = icmp ult i64 %37, %bitcast13, !dbg !134
; │└
   %40 = xor i1 %39, true, !dbg !70
   br i1 %40, label %L80, label %L60, !dbg !70

L60:                                              ; preds = %L36
; │┌ @ essentials.jl:919 within `getindex`
    br i1 true, label %L74, label %L62, !dbg !69

L62:                                              ; preds = %L60
    %41 = sub i64 %value_phi6, 1, !dbg !69
; ││┌ @ essentials.jl:11 within `length`
     %42 = addrspacecast ptr addrspace(10) %"particles::Array" to ptr addrspace(11), !dbg !135
     %"particles::Array.size_ptr14" = getelementptr inbounds i8, ptr addrspace(11) %42, i32 16, !dbg !135
     call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"particles::Array.size15", ptr addrspace(11) align 8 %"particles::Array.size_ptr14", i64 8, i1 false), !dbg !135, !tbaa !35, !alias.scope !36, !noalias !40
; ││└
    %bitcast16 = load i64, ptr %"particles::Array.size15", align 8, !dbg !69, !tbaa !47, !alias.scope !49, !noalias !50
    %43 = icmp ult i64 %41, %bitcast16, !dbg !69
    %44 = xor i1 %43, true, !dbg !69
    br i1 %44, label %L71, label %L70, !dbg !69

L70:                                              ; preds = %L62
    br label %L74, !dbg !69

L71:                                              ; preds = %L62
    %45 = getelementptr inbounds i8, ptr %"new::Tuple", i32 0, !dbg !69
    store i64 %value_phi6, ptr %45, align 8, !dbg !69, !tbaa !47, !alias.scope !49, !noalias !50
    %46 = addrspacecast ptr %"new::Tuple" to ptr addrspace(11), !dbg !69
    call swiftcc void @j_throw_boundserror_1694(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"particles::Array", ptr addrspace(11) nocapture readonly %46) #10, !dbg !69
    call void @llvm.trap(), !dbg !69
    unreachable, !dbg !69

L74:                                              ; preds = %L70, %L60
; ││ @ essentials.jl:920 within `getindex`
    %47 = addrspacecast ptr addrspace(10) %"particles::Array" to ptr addrspace(11), !dbg !136
    %48 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %47, i32 0, i32 0, !dbg !136
    %memoryref_data18 = load ptr, ptr addrspace(11) %48, align 8, !dbg !136, !tbaa !59, !alias.scope !62, !noalias !63
    %49 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %47, i32 0, i32 1, !dbg !136
    %memoryref_mem22 = load ptr addrspace(10), ptr addrspace(11) %49, align 8, !dbg !136, !tbaa !59, !alias.scope !62, !noalias !63, !dereferenceable_or_null !64, !align !65
    %50 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data18, 0, !dbg !136
    %"particles::Array.ref17" = insertvalue { ptr, ptr addrspace(10) } %50, ptr addrspace(10) %memoryref_mem22, 1, !dbg !136
    %memoryref_offset = sub i64 %value_phi6, 1, !dbg !136
    %memoryref_byteoffset = mul i64 %memoryref_offset, 56, !dbg !136
    %memoryref_data_byteoffset20 = getelementptr i8, ptr %memoryref_data18, i64 %memoryref_byteoffset, !dbg !136
    %51 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset20, 0, !dbg !136
    %memory_ref21 = insertvalue { ptr, ptr addrspace(10) } %51, ptr addrspace(10) %memoryref_mem22, 1, !dbg !136
    %52 = addrspacecast ptr addrspace(10) %memoryref_mem22 to ptr addrspace(11), !dbg !136
    %53 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %52, i32 0, i32 0, !dbg !136
    %memory_len23 = load i64, ptr addrspace(11) %53, align 8, !dbg !136, !tbaa !66, !range !68, !alias.scope !62, !noalias !63
    %54 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem22, ptr %memoryref_data18), !dbg !136
    %memoryref_data24 = getelementptr inbounds i8, ptr addrspace(13) %54, i64 %memoryref_byteoffset, !dbg !136
    call void @llvm.memcpy.p0.p13.i64(ptr align 8 %5, ptr addrspace(13) align 8 %memoryref_data24, i64 56, i1 false), !dbg !136, !tbaa !35, !alias.scope !56, !noalias !57
    br label %L78, !dbg !136

L78:                                              ; preds = %L74
; │└
; │┌ @ int.jl:87 within `+`
    %55 = add i64 %value_phi6, 1, !dbg !137
; └└
;  @ kernels.jl:28 within `kinetic_energy`
; ┌ @ array.jl:901 within `iterate` @ array.jl:901
; │┌ @ essentials.jl:919 within `getindex`
    call void @llvm.lifetime.start.p0(i64 -1, ptr %7), !dbg !53
    %56 = icmp ne ptr %5, null, !dbg !53
    br i1 %56, label %guard_pass42, label %guard_exit43, !dbg !53

L80:                                              ; preds = %L36
; └└
;  @ kernels.jl:30 within `kinetic_energy`
; ┌ @ array.jl:901 within `iterate`
; │┌ @ essentials.jl:919 within `getindex`
    call void @llvm.lifetime.start.p0(i64 -1, ptr %7), !dbg !69
    br label %L81, !dbg !69

L81:                                              ; preds = %L80, %guard_exit46
    %value_phi25 = phi i64 [ %55, %guard_exit46 ], [ undef, %L80 ]
    %value_phi26 = phi i8 [ 0, %guard_exit46 ], [ 1, %L80 ]
; └└
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 8 %7, i64 56, i1 false), !dbg !71
  call void @llvm.lifetime.end.p0(i64 -1, ptr %7), !dbg !71
  %57 = trunc i8 %value_phi26 to i1, !dbg !71
  %58 = xor i1 %57, true, !dbg !71
  %59 = xor i1 %58, true, !dbg !71
  br i1 %59, label %L81.L87_crit_edge, label %L86, !dbg !71

L81.L87_crit_edge:                                ; preds = %L81
; ┌ @ array.jl:901 within `iterate`
; │┌ @ essentials.jl:919 within `getindex`
    br label %L87, !dbg !69

L86:                                              ; preds = %L81
; └└
;  @ kernels.jl:28 within `kinetic_energy`
; ┌ @ array.jl:901 within `iterate` @ array.jl:901
; │┌ @ essentials.jl:919 within `getindex`
    call void @llvm.lifetime.start.p0(i64 -1, ptr %4), !dbg !53
    %60 = icmp ne ptr %6, null, !dbg !53
    br i1 %60, label %guard_pass37, label %guard_exit38, !dbg !53

L87:                                              ; preds = %L34.L87_crit_edge, %L81.L87_crit_edge
    %value_phi27 = phi double [ %36, %L81.L87_crit_edge ], [ 0.000000e+00, %L34.L87_crit_edge ]
; └└
;  @ kernels.jl:31 within `kinetic_energy`
  ret double %value_phi27, !dbg !139

after_noret:                                      ; No predecessors!
;  @ kernels.jl:30 within `kinetic_energy`
; ┌ @ array.jl:901 within `iterate`
; │┌ @ essentials.jl:919 within `getindex`
    call void @llvm.trap(), !dbg !69
    unreachable, !dbg !69

after_noret29:                                    ; No predecessors!
; └└
;  @ kernels.jl:28 within `kinetic_energy`
; ┌ @ array.jl:901 within `iterate` @ array.jl:901
; │┌ @ essentials.jl:919 within `getindex`
    call void @llvm.trap(), !dbg !53
    unreachable, !dbg !53

guard_pass:                                       ; preds = %L27
    br label %guard_exit

guard_exit:                                       ; preds = %guard_pass, %L27
    %guard_res = phi i1 [ false, %L27 ], [ true, %guard_pass ]
    br i1 %guard_res, label %guard_pass30, label %guard_exit31

guard_pass30:                                     ; preds = %guard_exit
; └└
;  @ kernels.jl:26 within `kinetic_energy`
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 %0, i64 56, i1 false), !dbg !19, !tbaa !47, !alias.scope !49, !noalias !50
  br label %guard_exit31

guard_exit31:                                     ; preds = %guard_pass30, %guard_exit
;  @ kernels.jl:28 within `kinetic_energy`
; ┌ @ array.jl:901 within `iterate` @ array.jl:901
; │┌ @ essentials.jl:919 within `getindex`
    br label %L30, !dbg !53

guard_pass32:                                     ; preds = %L34.L36_crit_edge
    br label %guard_exit33, !dbg !53

guard_exit33:                                     ; preds = %guard_pass32, %L34.L36_crit_edge
    %guard_res34 = phi i1 [ false, %L34.L36_crit_edge ], [ true, %guard_pass32 ], !dbg !53
    br i1 %guard_res34, label %guard_pass35, label %guard_exit36, !dbg !53

guard_pass35:                                     ; preds = %guard_exit33
    call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 8 %1, i64 56, i1 false), !dbg !53, !tbaa !47, !alias.scope !49, !noalias !50
    br label %guard_exit36, !dbg !53

guard_exit36:                                     ; preds = %guard_pass35, %guard_exit33
    br label %L36, !dbg !53

guard_pass37:                                     ; preds = %L86
    br label %guard_exit38, !dbg !53

guard_exit38:                                     ; preds = %guard_pass37, %L86
    %guard_res39 = phi i1 [ false, %L86 ], [ true, %guard_pass37 ], !dbg !53
    br i1 %guard_res39, label %guard_pass40, label %guard_exit41, !dbg !53

guard_pass40:                                     ; preds = %guard_exit38
    call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 8 %6, i64 56, i1 false), !dbg !53, !tbaa !47, !alias.scope !49, !noalias !50
    br label %guard_exit41, !dbg !53

guard_exit41:                                     ; preds = %guard_pass40, %guard_exit38
    br label %L36, !dbg !53

guard_pass42:                                     ; preds = %L78
    br label %guard_exit43, !dbg !53

guard_exit43:                                     ; preds = %guard_pass42, %L78
    %guard_res44 = phi i1 [ false, %L78 ], [ true, %guard_pass42 ], !dbg !53
    br i1 %guard_res44, label %guard_pass45, label %guard_exit46, !dbg !53

guard_pass45:                                     ; preds = %guard_exit43
    call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 8 %5, i64 56, i1 false), !dbg !53, !tbaa !47, !alias.scope !49, !noalias !50
    br label %guard_exit46, !dbg !53

guard_exit46:                                     ; preds = %guard_pass45, %guard_exit43
; └└
;  @ kernels.jl:30 within `kinetic_energy`
; ┌ @ array.jl:901 within `iterate`
; │┌ @ essentials.jl:919 within `getindex`
    br label %L81, !dbg !69
; └└
}

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @jfptr_kinetic_energy_1692(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #1 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !24, !invariant.load !0, !alias.scope !140, !noalias !141, !nonnull !0, !dereferenceable !142, !align !65
  %2 = call swiftcc double @julia_kinetic_energy_1691(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %1)
  %"+Core.Float64#1693" = load ptr, ptr @"+Core.Float64#1693", align 8, !tbaa !24, !invariant.load !0, !alias.scope !140, !noalias !141, !nonnull !0, !dereferenceable !143, !align !64
  %Float64 = ptrtoint ptr %"+Core.Float64#1693" to i64
  %3 = inttoptr i64 %Float64 to ptr
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %4 = addrspacecast ptr %3 to ptr addrspace(10)
  %"box::Float64" = call noalias nonnull align 8 dereferenceable(8) ptr addrspace(10) @julia.gc_alloc_obj(ptr %current_task, i64 8, ptr addrspace(10) %4) #11
  %5 = addrspacecast ptr addrspace(10) %"box::Float64" to ptr addrspace(11)
  store double %2, ptr addrspace(11) %5, align 8, !tbaa !144, !alias.scope !148, !noalias !149
  ret ptr addrspace(10) %"box::Float64"
}

declare ptr @julia.get_pgcstack()

; Function Attrs: nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite)
declare noalias nonnull ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10)) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.declare(metadata, metadata, metadata) #3

; Function Attrs: memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @julia.safepoint(ptr) #4

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p11.i64(ptr noalias nocapture writeonly, ptr addrspace(11) noalias nocapture readonly, i64, i1 immarg) #5

; Function Attrs: norecurse nosync nounwind speculatable willreturn memory(none)
declare noundef nonnull ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) nocapture noundef nonnull readnone, ptr noundef nonnull readnone) #6

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p13.i64(ptr noalias nocapture writeonly, ptr addrspace(13) noalias nocapture readonly, i64, i1 immarg) #5

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #7

; Function Signature: throw_boundserror(Array{Main.Particle, 1}, Tuple{Int64})
; Function Attrs: noreturn
declare swiftcc void @j_throw_boundserror_1694(ptr nonnull swiftself, ptr addrspace(10), ptr addrspace(11) nocapture readonly) #8

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #9

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #7

attributes #0 = { "frame-pointer"="all" "julia.fsig"="kinetic_energy(Array{Main.Particle, 1})" "probe-stack"="inline-asm" }
attributes #1 = { noinline optnone "frame-pointer"="all" "probe-stack"="inline-asm" }
attributes #2 = { nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { norecurse nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { noreturn "frame-pointer"="all" "julia.fsig"="throw_boundserror(Array{Main.Particle, 1}, Tuple{Int64})" "probe-stack"="inline-asm" }
attributes #9 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #10 = { noreturn }
attributes #11 = { nounwind willreturn allockind("alloc,uninitialized") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite) }

!llvm.module.flags = !{!1, !2}
!llvm.dbg.cu = !{!3}

!0 = !{}
!1 = !{i32 2, !"Dwarf Version", i32 4}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !4, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!4 = !DIFile(filename: "julia", directory: ".")
!5 = distinct !DISubprogram(name: "kinetic_energy", linkageName: "julia_kinetic_energy_1691", scope: null, file: !6, line: 26, type: !7, scopeLine: 26, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3, retainedNodes: !16)
!6 = !DIFile(filename: "kernels.jl", directory: ".")
!7 = !DISubroutineType(types: !8)
!8 = !{!9, !10, !11}
!9 = !DIBasicType(name: "Float64", size: 64, encoding: DW_ATE_unsigned)
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "#kinetic_energy", align: 8, elements: !0, runtimeLang: DW_LANG_Julia, identifier: "140347870126928")
!11 = !DIDerivedType(tag: DW_TAG_typedef, name: "Array", baseType: !12)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 64, align: 64)
!13 = !DICompositeType(tag: DW_TAG_structure_type, name: "jl_value_t", file: !14, line: 71, align: 64, elements: !15)
!14 = !DIFile(filename: "julia.h", directory: "")
!15 = !{!12}
!16 = !{!17, !18}
!17 = !DILocalVariable(name: "#self#", arg: 1, scope: !5, file: !6, line: 26, type: !10)
!18 = !DILocalVariable(name: "particles", arg: 2, scope: !5, file: !6, line: 26, type: !11)
!19 = !DILocation(line: 26, scope: !5)
!20 = !{!21, !21, i64 0}
!21 = !{!"jtbaa_gcframe", !22, i64 0}
!22 = !{!"jtbaa", !23, i64 0}
!23 = !{!"jtbaa"}
!24 = !{!25, !25, i64 0, i64 1}
!25 = !{!"jtbaa_const", !22, i64 0}
!26 = !DILocation(line: 11, scope: !27, inlinedAt: !30)
!27 = distinct !DISubprogram(name: "length;", linkageName: "length", scope: !28, file: !28, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!28 = !DIFile(filename: "essentials.jl", directory: ".")
!29 = !DISubroutineType(types: !0)
!30 = !DILocation(line: 901, scope: !31, inlinedAt: !33)
!31 = distinct !DISubprogram(name: "iterate;", linkageName: "iterate", scope: !32, file: !32, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!32 = !DIFile(filename: "array.jl", directory: ".")
!33 = !DILocation(line: 901, scope: !31, inlinedAt: !34)
!34 = !DILocation(line: 28, scope: !5)
!35 = !{!22, !22, i64 0}
!36 = !{!37, !39}
!37 = !{!"jnoalias_typemd", !38}
!38 = !{!"jnoalias"}
!39 = !{!"jnoalias_stack", !38}
!40 = !{!41, !42, !43}
!41 = !{!"jnoalias_gcframe", !38}
!42 = !{!"jnoalias_data", !38}
!43 = !{!"jnoalias_const", !38}
!44 = !DILocation(line: 560, scope: !45, inlinedAt: !30)
!45 = distinct !DISubprogram(name: "rem;", linkageName: "rem", scope: !46, file: !46, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!46 = !DIFile(filename: "int.jl", directory: ".")
!47 = !{!48, !48, i64 0}
!48 = !{!"jtbaa_stack", !22, i64 0}
!49 = !{!39}
!50 = !{!41, !42, !37, !43}
!51 = !DILocation(line: 519, scope: !52, inlinedAt: !30)
!52 = distinct !DISubprogram(name: "<;", linkageName: "<", scope: !46, file: !46, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!53 = !DILocation(line: 919, scope: !54, inlinedAt: !30)
!54 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !28, file: !28, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!55 = !DILocation(line: 11, scope: !27, inlinedAt: !53)
!56 = !{!42, !39}
!57 = !{!41, !37, !43}
!58 = !DILocation(line: 920, scope: !54, inlinedAt: !30)
!59 = !{!60, !60, i64 0}
!60 = !{!"jtbaa_arrayptr", !61, i64 0}
!61 = !{!"jtbaa_array", !22, i64 0}
!62 = !{!37}
!63 = !{!41, !39, !42, !43}
!64 = !{i64 16}
!65 = !{i64 8}
!66 = !{!67, !67, i64 0}
!67 = !{!"jtbaa_memorylen", !61, i64 0}
!68 = !{i64 0, i64 164703072086692425}
!69 = !DILocation(line: 919, scope: !54, inlinedAt: !70)
!70 = !DILocation(line: 901, scope: !31, inlinedAt: !71)
!71 = !DILocation(line: 30, scope: !5)
!72 = !DILocation(line: 54, scope: !73, inlinedAt: !75)
!73 = distinct !DISubprogram(name: "getproperty;", linkageName: "getproperty", scope: !74, file: !74, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!74 = !DIFile(filename: "Base_compiler.jl", directory: ".")
!75 = !DILocation(line: 29, scope: !5)
!76 = !DILocation(line: 60, scope: !77, inlinedAt: !79)
!77 = distinct !DISubprogram(name: "_foldl_impl;", linkageName: "_foldl_impl", scope: !78, file: !78, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!78 = !DIFile(filename: "reduce.jl", directory: ".")
!79 = !DILocation(line: 40, scope: !80, inlinedAt: !81)
!80 = distinct !DISubprogram(name: "foldl_impl;", linkageName: "foldl_impl", scope: !78, file: !78, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!81 = !DILocation(line: 36, scope: !82, inlinedAt: !83)
!82 = distinct !DISubprogram(name: "mapfoldl_impl;", linkageName: "mapfoldl_impl", scope: !78, file: !78, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!83 = !DILocation(line: 167, scope: !84, inlinedAt: !85)
!84 = distinct !DISubprogram(name: "#mapfoldl#270;", linkageName: "#mapfoldl#270", scope: !78, file: !78, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!85 = !DILocation(line: 167, scope: !86, inlinedAt: !87)
!86 = distinct !DISubprogram(name: "mapfoldl;", linkageName: "mapfoldl", scope: !78, file: !78, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!87 = !DILocation(line: 299, scope: !88, inlinedAt: !89)
!88 = distinct !DISubprogram(name: "#mapreduce#274;", linkageName: "#mapreduce#274", scope: !78, file: !78, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!89 = !DILocation(line: 299, scope: !90, inlinedAt: !91)
!90 = distinct !DISubprogram(name: "mapreduce;", linkageName: "mapreduce", scope: !78, file: !78, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!91 = !DILocation(line: 524, scope: !92, inlinedAt: !93)
!92 = distinct !DISubprogram(name: "#sum#277;", linkageName: "#sum#277", scope: !78, file: !78, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!93 = !DILocation(line: 524, scope: !94, inlinedAt: !75)
!94 = distinct !DISubprogram(name: "sum;", linkageName: "sum", scope: !78, file: !78, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!95 = !DILocation(line: 497, scope: !96, inlinedAt: !98)
!96 = distinct !DISubprogram(name: "*;", linkageName: "*", scope: !97, file: !97, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!97 = !DIFile(filename: "float.jl", directory: ".")
!98 = !DILocation(line: 189, scope: !99, inlinedAt: !101)
!99 = distinct !DISubprogram(name: "abs2;", linkageName: "abs2", scope: !100, file: !100, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!100 = !DIFile(filename: "number.jl", directory: ".")
!101 = !DILocation(line: 92, scope: !102, inlinedAt: !103)
!102 = distinct !DISubprogram(name: "MappingRF;", linkageName: "MappingRF", scope: !78, file: !78, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!103 = !DILocation(line: 599, scope: !104, inlinedAt: !76)
!104 = distinct !DISubprogram(name: "afoldl;", linkageName: "afoldl", scope: !105, file: !105, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!105 = !DIFile(filename: "operators.jl", directory: ".")
!106 = !DILocation(line: 497, scope: !96, inlinedAt: !107)
!107 = !DILocation(line: 189, scope: !99, inlinedAt: !108)
!108 = !DILocation(line: 92, scope: !102, inlinedAt: !109)
!109 = !DILocation(line: 600, scope: !104, inlinedAt: !76)
!110 = !DILocation(line: 495, scope: !111, inlinedAt: !112)
!111 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !97, file: !97, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!112 = !DILocation(line: 19, scope: !113, inlinedAt: !114)
!113 = distinct !DISubprogram(name: "add_sum;", linkageName: "add_sum", scope: !78, file: !78, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!114 = !DILocation(line: 78, scope: !115, inlinedAt: !108)
!115 = distinct !DISubprogram(name: "BottomRF;", linkageName: "BottomRF", scope: !78, file: !78, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!116 = !DILocation(line: 497, scope: !96, inlinedAt: !117)
!117 = !DILocation(line: 189, scope: !99, inlinedAt: !118)
!118 = !DILocation(line: 92, scope: !102, inlinedAt: !119)
!119 = !DILocation(line: 601, scope: !104, inlinedAt: !76)
!120 = !DILocation(line: 495, scope: !111, inlinedAt: !121)
!121 = !DILocation(line: 19, scope: !113, inlinedAt: !122)
!122 = !DILocation(line: 78, scope: !115, inlinedAt: !118)
!123 = !DILocation(line: 497, scope: !96, inlinedAt: !75)
!124 = !DILocation(line: 498, scope: !125, inlinedAt: !126)
!125 = distinct !DISubprogram(name: "/;", linkageName: "/", scope: !97, file: !97, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!126 = !DILocation(line: 436, scope: !127, inlinedAt: !75)
!127 = distinct !DISubprogram(name: "/;", linkageName: "/", scope: !128, file: !128, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!128 = !DIFile(filename: "promotion.jl", directory: ".")
!129 = !DILocation(line: 495, scope: !111, inlinedAt: !75)
!130 = !DILocation(line: 86, scope: !131, inlinedAt: !70)
!131 = distinct !DISubprogram(name: "-;", linkageName: "-", scope: !46, file: !46, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!132 = !DILocation(line: 11, scope: !27, inlinedAt: !70)
!133 = !DILocation(line: 560, scope: !45, inlinedAt: !70)
!134 = !DILocation(line: 519, scope: !52, inlinedAt: !70)
!135 = !DILocation(line: 11, scope: !27, inlinedAt: !69)
!136 = !DILocation(line: 920, scope: !54, inlinedAt: !70)
!137 = !DILocation(line: 87, scope: !138, inlinedAt: !70)
!138 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !46, file: !46, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!139 = !DILocation(line: 31, scope: !5)
!140 = !{!43}
!141 = !{!41, !39, !42, !37}
!142 = !{i64 24}
!143 = !{i64 56}
!144 = !{!145, !145, i64 0}
!145 = !{!"jtbaa_immut", !146, i64 0}
!146 = !{!"jtbaa_value", !147, i64 0}
!147 = !{!"jtbaa_data", !22, i64 0}
!148 = !{!42}
!149 = !{!41, !39, !37, !43}
