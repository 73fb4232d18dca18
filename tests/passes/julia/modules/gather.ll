; ModuleID = 'gather!'
source_filename = "gather!"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"

@"_j_const#1" = private unnamed_addr constant i64 1, align 8

; Function Signature: gather!(Array{Float32, 1}, Array{Float32, 1}, Array{Int64, 1})
;  @ kernels.jl:44 within `gather!`
define swiftcc i64 @"julia_gather!_2594"(ptr nonnull swiftself %pgcstack_arg, ptr addrspace(10) noundef nonnull align 8 dereferenceable(24) %"y::Array", ptr addrspace(10) noundef nonnull align 8 dereferenceable(24) %"x::Array", ptr addrspace(10) noundef nonnull align 8 dereferenceable(24) %"indices::Array") #0 !dbg !4 {
top:
  %"indices::Array.size" = alloca i64, align 8
  %"indices::Array.size2" = alloca i64, align 8
  %"x::Array.size" = alloca i64, align 8
  %"y::Array.size" = alloca i64, align 8
  %"indices::Array.size36" = alloca i64, align 8
  %"indices::Array.size39" = alloca i64, align 8
  %"indices::Array.size61" = alloca i64, align 8
  %"new::Tuple" = alloca [1 x i64], align 8
  %"new::Tuple62" = alloca [1 x i64], align 8
  %"new::Tuple64" = alloca [1 x i64], align 8
  %"new::Tuple66" = alloca [1 x i64], align 8
  %pgcstack = call ptr @julia.get_pgcstack()
  call void @llvm.dbg.declare(metadata ptr addrspace(10) %"y::Array", metadata !18, metadata !DIExpression()), !dbg !21
  call void @llvm.dbg.declare(metadata ptr addrspace(10) %"x::Array", metadata !19, metadata !DIExpression()), !dbg !21
  call void @llvm.dbg.declare(metadata ptr addrspace(10) %"indices::Array", metadata !20, metadata !DIExpression()), !dbg !21
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !22
  %0 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %0, align 8, !tbaa !26, !invariant.load !10
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !21
  fence syncscope("singlethread") seq_cst
;  @ kernels.jl:45 within `gather!`
; ┌ @ iterators.jl:196 within `iterate` @ iterators.jl:197 @ array.jl:901 @ array.jl:901
; │┌ @ essentials.jl:11 within `length`
    %1 = addrspacecast ptr addrspace(10) %"indices::Array" to ptr addrspace(11), !dbg !28
    %"indices::Array.size_ptr" = getelementptr inbounds i8, ptr addrspace(11) %1, i32 16, !dbg !28
    call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"indices::Array.size", ptr addrspace(11) align 8 %"indices::Array.size_ptr", i64 8, i1 false), !dbg !28, !tbaa !41, !alias.scope !42, !noalias !46
; │└
; │┌ @ int.jl:560 within `rem`
    %bitcast = load i64, ptr %"indices::Array.size", align 8, !dbg !50, !tbaa !53, !alias.scope !55, !noalias !56
; │└
; │┌ @ int.jl:519 within `<`
    %2 = icmp ult i64 0, %bitcast, !dbg !57
; │└
   %3 = xor i1 %2, true, !dbg !32
   br i1 %3, label %L29, label %L9, !dbg !32

L9:                                               ; preds = %top
; │┌ @ essentials.jl:919 within `getindex`
    br i1 true, label %L23, label %L11, !dbg !59

L11:                                              ; preds = %L9
; ││┌ @ essentials.jl:11 within `length`
     %4 = addrspacecast ptr addrspace(10) %"indices::Array" to ptr addrspace(11), !dbg !61
     %"indices::Array.size_ptr1" = getelementptr inbounds i8, ptr addrspace(11) %4, i32 16, !dbg !61
     call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"indices::Array.size2", ptr addrspace(11) align 8 %"indices::Array.size_ptr1", i64 8, i1 false), !dbg !61, !tbaa !41, !alias.scope !42, !noalias !46
; ││└
    %bitcast3 = load i64, ptr %"indices::Array.size2", align 8, !dbg !59, !tbaa !53, !alias.scope !55, !noalias !56
    %5 = icmp ult i64 0, %bitcast3, !dbg !59
    %6 = xor i1 %5, true, !dbg !59
    br i1 %6, label %L20, label %L19, !dbg !59

L19:                                              ; preds = %L11
    br label %L23, !dbg !59

L20:                                              ; preds = %L11
    %7 = getelementptr inbounds i8, ptr %"new::Tuple66", i32 0, !dbg !59
    call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 8 @"_j_const#1", i64 8, i1 false), !dbg !59, !tbaa !41, !alias.scope !62, !noalias !63
    %8 = addrspacecast ptr %"new::Tuple66" to ptr addrspace(11), !dbg !59
    call swiftcc void @j_throw_boundserror_2596(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"indices::Array", ptr addrspace(11) nocapture readonly %8) #10, !dbg !59
    call void @llvm.trap(), !dbg !59
    unreachable, !dbg !59

L23:                                              ; preds = %L19, %L9
; ││ @ essentials.jl:920 within `getindex`
    %9 = addrspacecast ptr addrspace(10) %"indices::Array" to ptr addrspace(11), !dbg !64
    %10 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %9, i32 0, i32 0, !dbg !64
    %memoryref_data = load ptr, ptr addrspace(11) %10, align 8, !dbg !64, !tbaa !65, !alias.scope !68, !noalias !69
    %11 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %9, i32 0, i32 1, !dbg !64
    %memoryref_mem = load ptr addrspace(10), ptr addrspace(11) %11, align 8, !dbg !64, !tbaa !65, !alias.scope !68, !noalias !69, !dereferenceable_or_null !70, !align !71
    %12 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data, 0, !dbg !64
    %"indices::Array.ref" = insertvalue { ptr, ptr addrspace(10) } %12, ptr addrspace(10) %memoryref_mem, 1, !dbg !64
    %memoryref_data_byteoffset = getelementptr i8, ptr %memoryref_data, i64 0, !dbg !64
    %13 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset, 0, !dbg !64
    %memory_ref = insertvalue { ptr, ptr addrspace(10) } %13, ptr addrspace(10) %memoryref_mem, 1, !dbg !64
    %14 = addrspacecast ptr addrspace(10) %memoryref_mem to ptr addrspace(11), !dbg !64
    %15 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %14, i32 0, i32 0, !dbg !64
    %memory_len = load i64, ptr addrspace(11) %15, align 8, !dbg !64, !tbaa !72, !range !74, !alias.scope !68, !noalias !69
    %memoryref_data4 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem, ptr %memoryref_data), !dbg !64
    %16 = load i64, ptr addrspace(13) %memoryref_data4, align 8, !dbg !64, !tbaa !75, !alias.scope !78, !noalias !79
    br label %L27, !dbg !64

L27:                                              ; preds = %L23
; ││ @ essentials.jl:919 within `getindex`
    br label %L30, !dbg !59

L29:                                              ; preds = %top
    br label %L30, !dbg !59

L30:                                              ; preds = %L29, %L27
    %value_phi = phi i8 [ 0, %L27 ], [ 1, %L29 ]
    %value_phi5 = phi i64 [ %16, %L27 ], [ undef, %L29 ]
    %value_phi6 = phi i64 [ 2, %L27 ], [ undef, %L29 ]
    %value_phi7 = phi i8 [ 1, %L29 ], [ undef, %L27 ]
; │└
; │ @ iterators.jl:196 within `iterate` @ iterators.jl:197 @ array.jl:901
   br label %L35, !dbg !35

L35:                                              ; preds = %L30
; │ @ iterators.jl:196 within `iterate` @ iterators.jl:198
   %17 = trunc i8 %value_phi to i1, !dbg !80
   %18 = xor i1 %17, true, !dbg !80
   br i1 %18, label %L37, label %L36, !dbg !80

L36:                                              ; preds = %L35
; │ @ iterators.jl:196 within `iterate` @ iterators.jl:197 @ array.jl:901 @ array.jl:901
; │┌ @ essentials.jl:919 within `getindex`
    br label %L38, !dbg !59

L37:                                              ; preds = %L35
    br label %L38, !dbg !59

L38:                                              ; preds = %L37, %L36
    %value_phi8 = phi i8 [ %value_phi7, %L36 ], [ 0, %L37 ]
    %value_phi9 = phi i64 [ 1, %L37 ], [ undef, %L36 ]
    %value_phi10 = phi i64 [ %value_phi5, %L37 ], [ undef, %L36 ]
    %value_phi11 = phi i64 [ 2, %L37 ], [ undef, %L36 ]
    %value_phi12 = phi i64 [ %value_phi6, %L37 ], [ undef, %L36 ]
; │└
; │ @ iterators.jl:196 within `iterate`
   br label %L44, !dbg !39

L44:                                              ; preds = %L38
; └
  %19 = trunc i8 %value_phi8 to i1, !dbg !40
  %20 = xor i1 %19, true, !dbg !40
  %21 = xor i1 %20, true, !dbg !40
  br i1 %21, label %L132, label %L44.L46_crit_edge, !dbg !40

L44.L46_crit_edge:                                ; preds = %L44
; ┌ @ iterators.jl:196 within `iterate` @ iterators.jl:197 @ array.jl:901 @ array.jl:901
; │┌ @ essentials.jl:919 within `getindex`
    br label %L46, !dbg !59

L46:                                              ; preds = %L44.L46_crit_edge, %L131
    %value_phi13 = phi i64 [ %value_phi9, %L44.L46_crit_edge ], [ %value_phi58, %L131 ]
    %value_phi14 = phi i64 [ %value_phi10, %L44.L46_crit_edge ], [ %value_phi57, %L131 ]
    %value_phi15 = phi i64 [ %value_phi11, %L44.L46_crit_edge ], [ %value_phi56, %L131 ]
    %value_phi16 = phi i64 [ %value_phi12, %L44.L46_crit_edge ], [ %value_phi55, %L131 ]
; └└
;  @ kernels.jl:46 within `gather!`
; ┌ @ essentials.jl:919 within `getindex`
   br i1 false, label %L64, label %L52, !dbg !81

L52:                                              ; preds = %L46
   %22 = sub i64 %value_phi14, 1, !dbg !81
; │┌ @ essentials.jl:11 within `length`
    %23 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !83
    %"x::Array.size_ptr" = getelementptr inbounds i8, ptr addrspace(11) %23, i32 16, !dbg !83
    call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size", ptr addrspace(11) align 8 %"x::Array.size_ptr", i64 8, i1 false), !dbg !83, !tbaa !41, !alias.scope !42, !noalias !46
; │└
   %bitcast17 = load i64, ptr %"x::Array.size", align 8, !dbg !81, !tbaa !53, !alias.scope !55, !noalias !56
   %24 = icmp ult i64 %22, %bitcast17, !dbg !81
   %25 = xor i1 %24, true, !dbg !81
   br i1 %25, label %L61, label %L60, !dbg !81

L60:                                              ; preds = %L52
   br label %L64, !dbg !81

L61:                                              ; preds = %L52
   %26 = getelementptr inbounds i8, ptr %"new::Tuple64", i32 0, !dbg !81
   store i64 %value_phi14, ptr %26, align 8, !dbg !81, !tbaa !53, !alias.scope !55, !noalias !56
   %27 = addrspacecast ptr %"new::Tuple64" to ptr addrspace(11), !dbg !81
   call swiftcc void @j_throw_boundserror_2597(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"x::Array", ptr addrspace(11) nocapture readonly %27) #10, !dbg !81
   call void @llvm.trap(), !dbg !81
   unreachable, !dbg !81

L64:                                              ; preds = %L60, %L46
; │ @ essentials.jl:920 within `getindex`
   %28 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !84
   %29 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %28, i32 0, i32 0, !dbg !84
   %memoryref_data18 = load ptr, ptr addrspace(11) %29, align 8, !dbg !84, !tbaa !65, !alias.scope !68, !noalias !69
   %30 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %28, i32 0, i32 1, !dbg !84
   %memoryref_mem22 = load ptr addrspace(10), ptr addrspace(11) %30, align 8, !dbg !84, !tbaa !65, !alias.scope !68, !noalias !69, !dereferenceable_or_null !70, !align !71
   %31 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data18, 0, !dbg !84
   %"x::Array.ref" = insertvalue { ptr, ptr addrspace(10) } %31, ptr addrspace(10) %memoryref_mem22, 1, !dbg !84
   %memoryref_offset = sub i64 %value_phi14, 1, !dbg !84
   %memoryref_byteoffset = mul i64 %memoryref_offset, 4, !dbg !84
   %memoryref_data_byteoffset20 = getelementptr i8, ptr %memoryref_data18, i64 %memoryref_byteoffset, !dbg !84
   %32 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset20, 0, !dbg !84
   %memory_ref21 = insertvalue { ptr, ptr addrspace(10) } %32, ptr addrspace(10) %memoryref_mem22, 1, !dbg !84
   %33 = addrspacecast ptr addrspace(10) %memoryref_mem22 to ptr addrspace(11), !dbg !84
   %34 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %33, i32 0, i32 0, !dbg !84
   %memory_len23 = load i64, ptr addrspace(11) %34, align 8, !dbg !84, !tbaa !72, !range !85, !alias.scope !68, !noalias !69
   %35 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem22, ptr %memoryref_data18), !dbg !84
   %memoryref_data24 = getelementptr inbounds i8, ptr addrspace(13) %35, i64 %memoryref_byteoffset, !dbg !84
   %36 = load float, ptr addrspace(13) %memoryref_data24, align 4, !dbg !84, !tbaa !75, !alias.scope !78, !noalias !79
   br label %L68, !dbg !84

L68:                                              ; preds = %L64
; └
; ┌ @ array.jl:986 within `setindex!`
; │┌ @ array.jl:990 within `_setindex!`
    br i1 false, label %L82, label %L70, !dbg !86

L70:                                              ; preds = %L68
; ││┌ @ int.jl:86 within `-`
     %37 = sub i64 %value_phi13, 1, !dbg !90
; ││└
; ││┌ @ essentials.jl:11 within `length`
     %38 = addrspacecast ptr addrspace(10) %"y::Array" to ptr addrspace(11), !dbg !92
     %"y::Array.size_ptr" = getelementptr inbounds i8, ptr addrspace(11) %38, i32 16, !dbg !92
     call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"y::Array.size", ptr addrspace(11) align 8 %"y::Array.size_ptr", i64 8, i1 false), !dbg !92, !tbaa !41, !alias.scope !42, !noalias !46
; ││└
; ││┌ @ int.jl:560 within `rem`
     %bitcast25 = load i64, ptr %"y::Array.size", align 8, !dbg !93, !tbaa !53, !alias.scope !55, !noalias !56
; ││└
; ││┌ @ int.jl:519 within `<`
     %39 = icmp ult i64 %37, %bitcast25, !dbg !94
; ││└
    %40 = xor i1 %39, true, !dbg !86
    br i1 %40, label %L79, label %L78, !dbg !86

L78:                                              ; preds = %L70
    br label %L82, !dbg !86

L79:                                              ; preds = %L70
    %41 = getelementptr inbounds i8, ptr %"new::Tuple62", i32 0, !dbg !86
    store i64 %value_phi13, ptr %41, align 8, !dbg !86, !tbaa !53, !alias.scope !55, !noalias !56
    %42 = addrspacecast ptr %"new::Tuple62" to ptr addrspace(11), !dbg !86
    call swiftcc void @j_throw_boundserror_2597(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"y::Array", ptr addrspace(11) nocapture readonly %42) #10, !dbg !86
    call void @llvm.trap(), !dbg !86
    unreachable, !dbg !86

L82:                                              ; preds = %L78, %L68
; ││ @ array.jl:991 within `_setindex!`
; ││┌ @ Base_compiler.jl:54 within `getproperty`
     %43 = addrspacecast ptr addrspace(10) %"y::Array" to ptr addrspace(11), !dbg !95
     %44 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %43, i32 0, i32 0, !dbg !95
     %memoryref_data26 = load ptr, ptr addrspace(11) %44, align 8, !dbg !95, !tbaa !65, !alias.scope !68, !noalias !69
     %45 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %43, i32 0, i32 1, !dbg !95
     %memoryref_mem32 = load ptr addrspace(10), ptr addrspace(11) %45, align 8, !dbg !95, !tbaa !65, !alias.scope !68, !noalias !69, !dereferenceable_or_null !70, !align !71
     %46 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data26, 0, !dbg !95
     %"y::Array.ref" = insertvalue { ptr, ptr addrspace(10) } %46, ptr addrspace(10) %memoryref_mem32, 1, !dbg !95
; ││└
    %memoryref_offset28 = sub i64 %value_phi13, 1, !dbg !98
    %memoryref_byteoffset29 = mul i64 %memoryref_offset28, 4, !dbg !98
    %memoryref_data_byteoffset30 = getelementptr i8, ptr %memoryref_data26, i64 %memoryref_byteoffset29, !dbg !98
    %47 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset30, 0, !dbg !98
    %memory_ref31 = insertvalue { ptr, ptr addrspace(10) } %47, ptr addrspace(10) %memoryref_mem32, 1, !dbg !98
    %48 = addrspacecast ptr addrspace(10) %memoryref_mem32 to ptr addrspace(11), !dbg !98
    %49 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %48, i32 0, i32 0, !dbg !98
    %memory_len33 = load i64, ptr addrspace(11) %49, align 8, !dbg !98, !tbaa !72, !range !85, !alias.scope !68, !noalias !69
    %50 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem32, ptr %memoryref_data26), !dbg !98
    %memoryref_data34 = getelementptr inbounds i8, ptr addrspace(13) %50, i64 %memoryref_byteoffset29, !dbg !98
    store float %36, ptr addrspace(13) %memoryref_data34, align 4, !dbg !98, !tbaa !75, !alias.scope !78, !noalias !79
; ││ @ array.jl:992 within `_setindex!`
    br label %L86, !dbg !99

L86:                                              ; preds = %L82
; │└
   br label %L87, !dbg !88

L87:                                              ; preds = %L86
; └
;  @ kernels.jl:47 within `gather!`
; ┌ @ iterators.jl:197 within `iterate` @ array.jl:901
; │┌ @ int.jl:86 within `-`
    %51 = sub i64 %value_phi16, 1, !dbg !100
; │└
; │┌ @ essentials.jl:11 within `length`
    %52 = addrspacecast ptr addrspace(10) %"indices::Array" to ptr addrspace(11), !dbg !104
    %"indices::Array.size_ptr35" = getelementptr inbounds i8, ptr addrspace(11) %52, i32 16, !dbg !104
    call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"indices::Array.size36", ptr addrspace(11) align 8 %"indices::Array.size_ptr35", i64 8, i1 false), !dbg !104, !tbaa !41, !alias.scope !42, !noalias !46
; │└
; │┌ @ int.jl:560 within `rem`
    %bitcast37 = load i64, ptr %"indices::Array.size36", align 8, !dbg !105, !tbaa !53, !alias.scope !55, !noalias !56
; │└
; │┌ @ int.jl:519 within `<`
    %53 = icmp ult i64 %51, %bitcast37, !dbg !106
; │└
   %54 = xor i1 %53, true, !dbg !101
   br i1 %54, label %L115, label %L95, !dbg !101

L95:                                              ; preds = %L87
; │┌ @ essentials.jl:919 within `getindex`
    br i1 true, label %L109, label %L97, !dbg !107

L97:                                              ; preds = %L95
    %55 = sub i64 %value_phi16, 1, !dbg !107
; ││┌ @ essentials.jl:11 within `length`
     %56 = addrspacecast ptr addrspace(10) %"indices::Array" to ptr addrspace(11), !dbg !108
     %"indices::Array.size_ptr38" = getelementptr inbounds i8, ptr addrspace(11) %56, i32 16, !dbg !108
     call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"indices::Array.size39", ptr addrspace(11) align 8 %"indices::Array.size_ptr38", i64 8, i1 false), !dbg !108, !tbaa !41, !alias.scope !42, !noalias !46
; ││└
    %bitcast40 = load i64, ptr %"indices::Array.size39", align 8, !dbg !107, !tbaa !53, !alias.scope !55, !noalias !56
    %57 = icmp ult i64 %55, %bitcast40, !dbg !107
    %58 = xor i1 %57, true, !dbg !107
    br i1 %58, label %L106, label %L105, !dbg !107

L105:                                             ; preds = %L97
    br label %L109, !dbg !107

L106:                                             ; preds = %L97
    %59 = getelementptr inbounds i8, ptr %"new::Tuple", i32 0, !dbg !107
    store i64 %value_phi16, ptr %59, align 8, !dbg !107, !tbaa !53, !alias.scope !55, !noalias !56
    %60 = addrspacecast ptr %"new::Tuple" to ptr addrspace(11), !dbg !107
    call swiftcc void @j_throw_boundserror_2596(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"indices::Array", ptr addrspace(11) nocapture readonly %60) #10, !dbg !107
    call void @llvm.trap(), !dbg !107
    unreachable, !dbg !107

L109:                                             ; preds = %L105, %L95
; ││ @ essentials.jl:920 within `getindex`
    %61 = addrspacecast ptr addrspace(10) %"indices::Array" to ptr addrspace(11), !dbg !109
    %62 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %61, i32 0, i32 0, !dbg !109
    %memoryref_data42 = load ptr, ptr addrspace(11) %62, align 8, !dbg !109, !tbaa !65, !alias.scope !68, !noalias !69
    %63 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %61, i32 0, i32 1, !dbg !109
    %memoryref_mem48 = load ptr addrspace(10), ptr addrspace(11) %63, align 8, !dbg !109, !tbaa !65, !alias.scope !68, !noalias !69, !dereferenceable_or_null !70, !align !71
    %64 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data42, 0, !dbg !109
    %"indices::Array.ref41" = insertvalue { ptr, ptr addrspace(10) } %64, ptr addrspace(10) %memoryref_mem48, 1, !dbg !109
    %memoryref_offset44 = sub i64 %value_phi16, 1, !dbg !109
    %memoryref_byteoffset45 = mul i64 %memoryref_offset44, 8, !dbg !109
    %memoryref_data_byteoffset46 = getelementptr i8, ptr %memoryref_data42, i64 %memoryref_byteoffset45, !dbg !109
    %65 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset46, 0, !dbg !109
    %memory_ref47 = insertvalue { ptr, ptr addrspace(10) } %65, ptr addrspace(10) %memoryref_mem48, 1, !dbg !109
    %66 = addrspacecast ptr addrspace(10) %memoryref_mem48 to ptr addrspace(11), !dbg !109
    %67 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %66, i32 0, i32 0, !dbg !109
    %memory_len49 = load i64, ptr addrspace(11) %67, align 8, !dbg !109, !tbaa !72, !range !74, !alias.scope !68, !noalias !69
    %68 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem48, ptr %memoryref_data42), !dbg !109
    %memoryref_data50 = getelementptr inbounds i8, ptr addrspace(13) %68, i64 %memoryref_byteoffset45, !dbg !109
    %69 = load i64, ptr addrspace(13) %memoryref_data50, align 8, !dbg !109, !tbaa !75, !alias.scope !78, !noalias !79
    br label %L113, !dbg !109

L113:                                             ; preds = %L109
; │└
; │┌ @ int.jl:87 within `+`
    %70 = add i64 %value_phi16, 1, !dbg !110
; └└
;  @ kernels.jl:45 within `gather!`
; ┌ @ iterators.jl:196 within `iterate` @ iterators.jl:197 @ array.jl:901 @ array.jl:901
; │┌ @ essentials.jl:919 within `getindex`
    br label %L116, !dbg !59

L115:                                             ; preds = %L87
    br label %L116, !dbg !59

L116:                                             ; preds = %L115, %L113
    %value_phi51 = phi i8 [ 0, %L113 ], [ 1, %L115 ]
    %value_phi52 = phi i64 [ %69, %L113 ], [ undef, %L115 ]
    %value_phi53 = phi i64 [ %70, %L113 ], [ undef, %L115 ]
    %value_phi54 = phi i8 [ 1, %L115 ], [ undef, %L113 ]
; └└
;  @ kernels.jl:47 within `gather!`
; ┌ @ iterators.jl:198 within `iterate`
   %71 = trunc i8 %value_phi51 to i1, !dbg !112
   %72 = xor i1 %71, true, !dbg !112
   br i1 %72, label %L122, label %L121, !dbg !112

L121:                                             ; preds = %L116
   br label %L124, !dbg !112

L122:                                             ; preds = %L116
; │ @ iterators.jl:199 within `iterate`
; │┌ @ int.jl:87 within `+`
    %73 = add i64 %value_phi15, 1, !dbg !113
; │└
; │ @ iterators.jl:198 within `iterate`
   br label %L124, !dbg !112

L124:                                             ; preds = %L122, %L121
   %value_phi55 = phi i64 [ %value_phi53, %L122 ], [ undef, %L121 ]
   %value_phi56 = phi i64 [ %73, %L122 ], [ undef, %L121 ]
   %value_phi57 = phi i64 [ %value_phi52, %L122 ], [ undef, %L121 ]
   %value_phi58 = phi i64 [ %value_phi15, %L122 ], [ undef, %L121 ]
   %value_phi59 = phi i8 [ %value_phi54, %L121 ], [ 0, %L122 ]
; └
  %74 = trunc i8 %value_phi59 to i1, !dbg !103
  %75 = xor i1 %74, true, !dbg !103
  %76 = xor i1 %75, true, !dbg !103
  br i1 %76, label %L132, label %L131, !dbg !103

L131:                                             ; preds = %L124
;  @ kernels.jl:45 within `gather!`
; ┌ @ iterators.jl:196 within `iterate` @ iterators.jl:197 @ array.jl:901 @ array.jl:901
; │┌ @ essentials.jl:919 within `getindex`
    br label %L46, !dbg !59

L132:                                             ; preds = %L124, %L44
; └└
;  @ kernels.jl:48 within `gather!`
; ┌ @ essentials.jl:11 within `length`
   %77 = addrspacecast ptr addrspace(10) %"indices::Array" to ptr addrspace(11), !dbg !115
   %"indices::Array.size_ptr60" = getelementptr inbounds i8, ptr addrspace(11) %77, i32 16, !dbg !115
   call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"indices::Array.size61", ptr addrspace(11) align 8 %"indices::Array.size_ptr60", i64 8, i1 false), !dbg !115, !tbaa !41, !alias.scope !42, !noalias !46
; │┌ @ tuple.jl:33 within `getindex`
    %"indices::Array.size61.unbox" = load i64, ptr %"indices::Array.size61", align 8, !dbg !117, !tbaa !53, !alias.scope !55, !noalias !56
    ret i64 %"indices::Array.size61.unbox", !dbg !117

after_noret:                                      ; No predecessors!
; └└
;  @ kernels.jl:47 within `gather!`
; ┌ @ iterators.jl:197 within `iterate` @ array.jl:901
; │┌ @ essentials.jl:919 within `getindex`
    call void @llvm.trap(), !dbg !107
    unreachable, !dbg !107

after_noret63:                                    ; No predecessors!
; └└
;  @ kernels.jl:46 within `gather!`
; ┌ @ array.jl:986 within `setindex!`
; │┌ @ array.jl:990 within `_setindex!`
    call void @llvm.trap(), !dbg !86
    unreachable, !dbg !86

after_noret65:                                    ; No predecessors!
; └└
; ┌ @ essentials.jl:919 within `getindex`
   call void @llvm.trap(), !dbg !81
   unreachable, !dbg !81

after_noret67:                                    ; No predecessors!
; └
;  @ kernels.jl:45 within `gather!`
; ┌ @ iterators.jl:196 within `iterate` @ iterators.jl:197 @ array.jl:901 @ array.jl:901
; │┌ @ essentials.jl:919 within `getindex`
    call void @llvm.trap(), !dbg !59
    unreachable, !dbg !59
; └└
}

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @"jfptr_gather!_2595"(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #1 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !26, !invariant.load !10, !alias.scope !120, !noalias !121, !nonnull !10, !dereferenceable !122, !align !71
  %2 = getelementptr inbounds i8, ptr %"args::Any[]", i32 8
  %3 = load ptr addrspace(10), ptr %2, align 8, !tbaa !26, !invariant.load !10, !alias.scope !120, !noalias !121, !nonnull !10, !dereferenceable !122, !align !71
  %4 = getelementptr inbounds i8, ptr %"args::Any[]", i32 16
  %5 = load ptr addrspace(10), ptr %4, align 8, !tbaa !26, !invariant.load !10, !alias.scope !120, !noalias !121, !nonnull !10, !dereferenceable !122, !align !71
  %6 = call swiftcc i64 @"julia_gather!_2594"(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %1, ptr addrspace(10) %3, ptr addrspace(10) %5)
  %box_Int64 = call nonnull align 8 dereferenceable(8) ptr addrspace(10) @ijl_box_int64(i64 signext %6) #2
  ret ptr addrspace(10) %box_Int64
}

declare ptr @julia.get_pgcstack()

; Function Attrs: nounwind willreturn memory(read, inaccessiblemem: readwrite)
declare nonnull align 8 dereferenceable(8) ptr addrspace(10) @ijl_box_int64(i64 signext) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.declare(metadata, metadata, metadata) #3

; Function Attrs: memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @julia.safepoint(ptr) #4

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p11.i64(ptr noalias nocapture writeonly, ptr addrspace(11) noalias nocapture readonly, i64, i1 immarg) #5

; Function Attrs: norecurse nosync nounwind speculatable willreturn memory(none)
declare noundef nonnull ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) nocapture noundef nonnull readnone, ptr noundef nonnull readnone) #6

; Function Signature: throw_boundserror(Array{Int64, 1}, Tuple{Int64})
; Function Attrs: noreturn
declare swiftcc void @j_throw_boundserror_2596(ptr nonnull swiftself, ptr addrspace(10), ptr addrspace(11) nocapture readonly) #7

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #8

; Function Signature: throw_boundserror(Array{Float32, 1}, Tuple{Int64})
; Function Attrs: noreturn
declare swiftcc void @j_throw_boundserror_2597(ptr nonnull swiftself, ptr addrspace(10), ptr addrspace(11) nocapture readonly) #9

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #5

attributes #0 = { "frame-pointer"="all" "julia.fsig"="gather!(Array{Float32, 1}, Array{Float32, 1}, Array{Int64, 1})" "probe-stack"="inline-asm" }
attributes #1 = { noinline optnone "frame-pointer"="all" "probe-stack"="inline-asm" }
attributes #2 = { nounwind willreturn memory(read, inaccessiblemem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { norecurse nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { noreturn "frame-pointer"="all" "julia.fsig"="throw_boundserror(Array{Int64, 1}, Tuple{Int64})" "probe-stack"="inline-asm" }
attributes #8 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #9 = { noreturn "frame-pointer"="all" "julia.fsig"="throw_boundserror(Array{Float32, 1}, Tuple{Int64})" "probe-stack"="inline-asm" }
attributes #10 = { noreturn }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 2, !"Dwarf Version", i32 4}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !3, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!3 = !DIFile(filename: "julia", directory: ".")
!4 = distinct !DISubprogram(name: "gather!", linkageName: "julia_gather!_2594", scope: null, file: !5, line: 44, type: !6, scopeLine: 44, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !16)
!5 = !DIFile(filename: "kernels.jl", directory: ".")
!6 = !DISubroutineType(types: !7)
!7 = !{!8, !9, !11, !11, !11}
!8 = !DIBasicType(name: "Int64", size: 64, encoding: DW_ATE_unsigned)
!9 = !DICompositeType(tag: DW_TAG_structure_type, name: "#gather!", align: 8, elements: !10, runtimeLang: DW_LANG_Julia, identifier: "140347870129872")
!10 = !{}
!11 = !DIDerivedType(tag: DW_TAG_typedef, name: "Array", baseType: !12)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 64, align: 64)
!13 = !DICompositeType(tag: DW_TAG_structure_type, name: "jl_value_t", file: !14, line: 71, align: 64, elements: !15)
!14 = !DIFile(filename: "julia.h", directory: "")
!15 = !{!12}
!16 = !{!17, !18, !19, !20}
!17 = !DILocalVariable(name: "#self#", arg: 1, scope: !4, file: !5, line: 44, type: !9)
!18 = !DILocalVariable(name: "y", arg: 2, scope: !4, file: !5, line: 44, type: !11)
!19 = !DILocalVariable(name: "x", arg: 3, scope: !4, file: !5, line: 44, type: !11)
!20 = !DILocalVariable(name: "indices", arg: 4, scope: !4, file: !5, line: 44, type: !11)
!21 = !DILocation(line: 44, scope: !4)
!22 = !{!23, !23, i64 0}
!23 = !{!"jtbaa_gcframe", !24, i64 0}
!24 = !{!"jtbaa", !25, i64 0}
!25 = !{!"jtbaa"}
!26 = !{!27, !27, i64 0, i64 1}
!27 = !{!"jtbaa_const", !24, i64 0}
!28 = !DILocation(line: 11, scope: !29, inlinedAt: !32)
!29 = distinct !DISubprogram(name: "length;", linkageName: "length", scope: !30, file: !30, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!30 = !DIFile(filename: "essentials.jl", directory: ".")
!31 = !DISubroutineType(types: !10)
!32 = !DILocation(line: 901, scope: !33, inlinedAt: !35)
!33 = distinct !DISubprogram(name: "iterate;", linkageName: "iterate", scope: !34, file: !34, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!34 = !DIFile(filename: "array.jl", directory: ".")
!35 = !DILocation(line: 901, scope: !33, inlinedAt: !36)
!36 = !DILocation(line: 197, scope: !37, inlinedAt: !39)
!37 = distinct !DISubprogram(name: "iterate;", linkageName: "iterate", scope: !38, file: !38, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!38 = !DIFile(filename: "iterators.jl", directory: ".")
!39 = !DILocation(line: 196, scope: !37, inlinedAt: !40)
!40 = !DILocation(line: 45, scope: !4)
!41 = !{!24, !24, i64 0}
!42 = !{!43, !45}
!43 = !{!"jnoalias_typemd", !44}
!44 = !{!"jnoalias"}
!45 = !{!"jnoalias_stack", !44}
!46 = !{!47, !48, !49}
!47 = !{!"jnoalias_gcframe", !44}
!48 = !{!"jnoalias_data", !44}
!49 = !{!"jnoalias_const", !44}
!50 = !DILocation(line: 560, scope: !51, inlinedAt: !32)
!51 = distinct !DISubprogram(name: "rem;", linkageName: "rem", scope: !52, file: !52, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!52 = !DIFile(filename: "int.jl", directory: ".")
!53 = !{!54, !54, i64 0}
!54 = !{!"jtbaa_stack", !24, i64 0}
!55 = !{!45}
!56 = !{!47, !48, !43, !49}
!57 = !DILocation(line: 519, scope: !58, inlinedAt: !32)
!58 = distinct !DISubprogram(name: "<;", linkageName: "<", scope: !52, file: !52, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!59 = !DILocation(line: 919, scope: !60, inlinedAt: !32)
!60 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !30, file: !30, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!61 = !DILocation(line: 11, scope: !29, inlinedAt: !59)
!62 = !{!48, !45}
!63 = !{!47, !43, !49}
!64 = !DILocation(line: 920, scope: !60, inlinedAt: !32)
!65 = !{!66, !66, i64 0}
!66 = !{!"jtbaa_arrayptr", !67, i64 0}
!67 = !{!"jtbaa_array", !24, i64 0}
!68 = !{!43}
!69 = !{!47, !45, !48, !49}
!70 = !{i64 16}
!71 = !{i64 8}
!72 = !{!73, !73, i64 0}
!73 = !{!"jtbaa_memorylen", !67, i64 0}
!74 = !{i64 0, i64 1152921504606846975}
!75 = !{!76, !76, i64 0}
!76 = !{!"jtbaa_arraybuf", !77, i64 0}
!77 = !{!"jtbaa_data", !24, i64 0}
!78 = !{!48}
!79 = !{!47, !45, !43, !49}
!80 = !DILocation(line: 198, scope: !37, inlinedAt: !39)
!81 = !DILocation(line: 919, scope: !60, inlinedAt: !82)
!82 = !DILocation(line: 46, scope: !4)
!83 = !DILocation(line: 11, scope: !29, inlinedAt: !81)
!84 = !DILocation(line: 920, scope: !60, inlinedAt: !82)
!85 = !{i64 0, i64 2305843009213693951}
!86 = !DILocation(line: 990, scope: !87, inlinedAt: !88)
!87 = distinct !DISubprogram(name: "_setindex!;", linkageName: "_setindex!", scope: !34, file: !34, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!88 = !DILocation(line: 986, scope: !89, inlinedAt: !82)
!89 = distinct !DISubprogram(name: "setindex!;", linkageName: "setindex!", scope: !34, file: !34, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!90 = !DILocation(line: 86, scope: !91, inlinedAt: !86)
!91 = distinct !DISubprogram(name: "-;", linkageName: "-", scope: !52, file: !52, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!92 = !DILocation(line: 11, scope: !29, inlinedAt: !86)
!93 = !DILocation(line: 560, scope: !51, inlinedAt: !86)
!94 = !DILocation(line: 519, scope: !58, inlinedAt: !86)
!95 = !DILocation(line: 54, scope: !96, inlinedAt: !98)
!96 = distinct !DISubprogram(name: "getproperty;", linkageName: "getproperty", scope: !97, file: !97, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!97 = !DIFile(filename: "Base_compiler.jl", directory: ".")
!98 = !DILocation(line: 991, scope: !87, inlinedAt: !88)
!99 = !DILocation(line: 992, scope: !87, inlinedAt: !88)
!100 = !DILocation(line: 86, scope: !91, inlinedAt: !101)
!101 = !DILocation(line: 901, scope: !33, inlinedAt: !102)
!102 = !DILocation(line: 197, scope: !37, inlinedAt: !103)
!103 = !DILocation(line: 47, scope: !4)
!104 = !DILocation(line: 11, scope: !29, inlinedAt: !101)
!105 = !DILocation(line: 560, scope: !51, inlinedAt: !101)
!106 = !DILocation(line: 519, scope: !58, inlinedAt: !101)
!107 = !DILocation(line: 919, scope: !60, inlinedAt: !101)
!108 = !DILocation(line: 11, scope: !29, inlinedAt: !107)
!109 = !DILocation(line: 920, scope: !60, inlinedAt: !101)
!110 = !DILocation(line: 87, scope: !111, inlinedAt: !101)
!111 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !52, file: !52, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!112 = !DILocation(line: 198, scope: !37, inlinedAt: !103)
!113 = !DILocation(line: 87, scope: !111, inlinedAt: !114)
!114 = !DILocation(line: 199, scope: !37, inlinedAt: !103)
!115 = !DILocation(line: 11, scope: !29, inlinedAt: !116)
!116 = !DILocation(line: 48, scope: !4)
!117 = !DILocation(line: 33, scope: !118, inlinedAt: !115)
!118 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !119, file: !119, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!119 = !DIFile(filename: "tuple.jl", directory: ".")
!120 = !{!49}
!121 = !{!47, !45, !48, !43}
!122 = !{i64 24}
