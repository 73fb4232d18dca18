; ModuleID = 'bounds'
source_filename = "bounds"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"

@"+Core.Tuple#2071" = private unnamed_addr constant ptr @"+Core.Tuple#2071.jit", !julia.constgv !0
@"_j_const#1" = private unnamed_addr constant i64 1, align 8

@"+Core.Tuple#2071.jit" = private alias ptr, inttoptr (i64 140348000710560 to ptr)

; Function Signature: bounds(Array{Int64, 1})
;  @ kernels.jl:34 within `bounds`
define swiftcc void @julia_bounds_2069(ptr noalias nocapture noundef nonnull sret([2 x i64]) align 8 dereferenceable(16) %sret_return, ptr nonnull swiftself %pgcstack_arg, ptr addrspace(10) noundef nonnull align 8 dereferenceable(24) %"x::Array") #0 !dbg !5 {
top:
  %"x::Array.size" = alloca i64, align 8
  %"x::Array.size3" = alloca i64, align 8
  %"x::Array.size14" = alloca i64, align 8
  %"x::Array.size17" = alloca i64, align 8
  %"x::Array.size35" = alloca i64, align 8
  %"x::Array.size38" = alloca i64, align 8
  %"new::Tuple" = alloca [2 x i64], align 8
  %"new::Tuple53" = alloca [1 x i64], align 8
  %"new::Tuple54" = alloca [1 x i64], align 8
  %"new::Tuple56" = alloca [1 x i64], align 8
  %"new::Tuple58" = alloca [1 x i64], align 8
  %pgcstack = call ptr @julia.get_pgcstack()
  call void @llvm.dbg.declare(metadata ptr addrspace(10) %"x::Array", metadata !20, metadata !DIExpression()), !dbg !21
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !22
  %0 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %0, align 8, !tbaa !26, !invariant.load !0
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !21
  fence syncscope("singlethread") seq_cst
;  @ kernels.jl:35 within `bounds`
; ┌ @ essentials.jl:919 within `getindex`
   br i1 false, label %L15, label %L3, !dbg !28

L3:                                               ; preds = %top
; │┌ @ essentials.jl:11 within `length`
    %1 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !33
    %"x::Array.size_ptr" = getelementptr inbounds i8, ptr addrspace(11) %1, i32 16, !dbg !33
    call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size", ptr addrspace(11) align 8 %"x::Array.size_ptr", i64 8, i1 false), !dbg !33, !tbaa !35, !alias.scope !36, !noalias !40
; │└
   %bitcast = load i64, ptr %"x::Array.size", align 8, !dbg !28, !tbaa !44, !alias.scope !46, !noalias !47
   %2 = icmp ult i64 0, %bitcast, !dbg !28
   %3 = xor i1 %2, true, !dbg !28
   br i1 %3, label %L12, label %L11, !dbg !28

L11:                                              ; preds = %L3
   br label %L15, !dbg !28

L12:                                              ; preds = %L3
   %4 = getelementptr inbounds i8, ptr %"new::Tuple58", i32 0, !dbg !28
   call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 8 @"_j_const#1", i64 8, i1 false), !dbg !28, !tbaa !35, !alias.scope !48, !noalias !49
   %5 = addrspacecast ptr %"new::Tuple58" to ptr addrspace(11), !dbg !28
   call swiftcc void @j_throw_boundserror_2072(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"x::Array", ptr addrspace(11) nocapture readonly %5) #9, !dbg !28
   call void @llvm.trap(), !dbg !28
   unreachable, !dbg !28

L15:                                              ; preds = %L11, %top
; │ @ essentials.jl:920 within `getindex`
   %6 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !50
   %7 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %6, i32 0, i32 0, !dbg !50
   %memoryref_data = load ptr, ptr addrspace(11) %7, align 8, !dbg !50, !tbaa !51, !alias.scope !54, !noalias !55
   %8 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %6, i32 0, i32 1, !dbg !50
   %memoryref_mem = load ptr addrspace(10), ptr addrspace(11) %8, align 8, !dbg !50, !tbaa !51, !alias.scope !54, !noalias !55, !dereferenceable_or_null !56, !align !57
   %9 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data, 0, !dbg !50
   %"x::Array.ref" = insertvalue { ptr, ptr addrspace(10) } %9, ptr addrspace(10) %memoryref_mem, 1, !dbg !50
   %memoryref_data_byteoffset = getelementptr i8, ptr %memoryref_data, i64 0, !dbg !50
   %10 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset, 0, !dbg !50
   %memory_ref = insertvalue { ptr, ptr addrspace(10) } %10, ptr addrspace(10) %memoryref_mem, 1, !dbg !50
   %11 = addrspacecast ptr addrspace(10) %memoryref_mem to ptr addrspace(11), !dbg !50
   %12 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %11, i32 0, i32 0, !dbg !50
   %memory_len = load i64, ptr addrspace(11) %12, align 8, !dbg !50, !tbaa !58, !range !60, !alias.scope !54, !noalias !55
   %memoryref_data1 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem, ptr %memoryref_data), !dbg !50
   %13 = load i64, ptr addrspace(13) %memoryref_data1, align 8, !dbg !50, !tbaa !61, !alias.scope !64, !noalias !65
   br label %L19, !dbg !50

L19:                                              ; preds = %L15
; │ @ essentials.jl:919 within `getindex`
   br i1 false, label %L33, label %L21, !dbg !28

L21:                                              ; preds = %L19
; │┌ @ essentials.jl:11 within `length`
    %14 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !33
    %"x::Array.size_ptr2" = getelementptr inbounds i8, ptr addrspace(11) %14, i32 16, !dbg !33
    call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size3", ptr addrspace(11) align 8 %"x::Array.size_ptr2", i64 8, i1 false), !dbg !33, !tbaa !35, !alias.scope !36, !noalias !40
; │└
   %bitcast4 = load i64, ptr %"x::Array.size3", align 8, !dbg !28, !tbaa !44, !alias.scope !46, !noalias !47
   %15 = icmp ult i64 0, %bitcast4, !dbg !28
   %16 = xor i1 %15, true, !dbg !28
   br i1 %16, label %L30, label %L29, !dbg !28

L29:                                              ; preds = %L21
   br label %L33, !dbg !28

L30:                                              ; preds = %L21
   %17 = getelementptr inbounds i8, ptr %"new::Tuple56", i32 0, !dbg !28
   call void @llvm.memcpy.p0.p0.i64(ptr align 8 %17, ptr align 8 @"_j_const#1", i64 8, i1 false), !dbg !28, !tbaa !35, !alias.scope !48, !noalias !49
   %18 = addrspacecast ptr %"new::Tuple56" to ptr addrspace(11), !dbg !28
   call swiftcc void @j_throw_boundserror_2072(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"x::Array", ptr addrspace(11) nocapture readonly %18) #9, !dbg !28
   call void @llvm.trap(), !dbg !28
   unreachable, !dbg !28

L33:                                              ; preds = %L29, %L19
; │ @ essentials.jl:920 within `getindex`
   %19 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !50
   %20 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %19, i32 0, i32 0, !dbg !50
   %memoryref_data6 = load ptr, ptr addrspace(11) %20, align 8, !dbg !50, !tbaa !51, !alias.scope !54, !noalias !55
   %21 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %19, i32 0, i32 1, !dbg !50
   %memoryref_mem10 = load ptr addrspace(10), ptr addrspace(11) %21, align 8, !dbg !50, !tbaa !51, !alias.scope !54, !noalias !55, !dereferenceable_or_null !56, !align !57
   %22 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data6, 0, !dbg !50
   %"x::Array.ref5" = insertvalue { ptr, ptr addrspace(10) } %22, ptr addrspace(10) %memoryref_mem10, 1, !dbg !50
   %memoryref_data_byteoffset8 = getelementptr i8, ptr %memoryref_data6, i64 0, !dbg !50
   %23 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset8, 0, !dbg !50
   %memory_ref9 = insertvalue { ptr, ptr addrspace(10) } %23, ptr addrspace(10) %memoryref_mem10, 1, !dbg !50
   %24 = addrspacecast ptr addrspace(10) %memoryref_mem10 to ptr addrspace(11), !dbg !50
   %25 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %24, i32 0, i32 0, !dbg !50
   %memory_len11 = load i64, ptr addrspace(11) %25, align 8, !dbg !50, !tbaa !58, !range !60, !alias.scope !54, !noalias !55
   %memoryref_data12 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem10, ptr %memoryref_data6), !dbg !50
   %26 = load i64, ptr addrspace(13) %memoryref_data12, align 8, !dbg !50, !tbaa !61, !alias.scope !64, !noalias !65
   br label %L37, !dbg !50

L37:                                              ; preds = %L33
; └
;  @ kernels.jl:36 within `bounds`
; ┌ @ array.jl:901 within `iterate` @ array.jl:901
; │┌ @ essentials.jl:11 within `length`
    %27 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !66
    %"x::Array.size_ptr13" = getelementptr inbounds i8, ptr addrspace(11) %27, i32 16, !dbg !66
    call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size14", ptr addrspace(11) align 8 %"x::Array.size_ptr13", i64 8, i1 false), !dbg !66, !tbaa !35, !alias.scope !36, !noalias !40
; │└
; │┌ @ int.jl:560 within `rem`
    %bitcast15 = load i64, ptr %"x::Array.size14", align 8, !dbg !72, !tbaa !44, !alias.scope !46, !noalias !47
; │└
; │┌ @ int.jl:519 within `<`
    %28 = icmp ult i64 0, %bitcast15, !dbg !75
; │└
   %29 = xor i1 %28, true, !dbg !67
   br i1 %29, label %L65, label %L45, !dbg !67

L45:                                              ; preds = %L37
; │┌ @ essentials.jl:919 within `getindex`
    br i1 true, label %L59, label %L47, !dbg !77

L47:                                              ; preds = %L45
; ││┌ @ essentials.jl:11 within `length`
     %30 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !78
     %"x::Array.size_ptr16" = getelementptr inbounds i8, ptr addrspace(11) %30, i32 16, !dbg !78
     call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size17", ptr addrspace(11) align 8 %"x::Array.size_ptr16", i64 8, i1 false), !dbg !78, !tbaa !35, !alias.scope !36, !noalias !40
; ││└
    %bitcast18 = load i64, ptr %"x::Array.size17", align 8, !dbg !77, !tbaa !44, !alias.scope !46, !noalias !47
    %31 = icmp ult i64 0, %bitcast18, !dbg !77
    %32 = xor i1 %31, true, !dbg !77
    br i1 %32, label %L56, label %L55, !dbg !77

L55:                                              ; preds = %L47
    br label %L59, !dbg !77

L56:                                              ; preds = %L47
    %33 = getelementptr inbounds i8, ptr %"new::Tuple54", i32 0, !dbg !77
    call void @llvm.memcpy.p0.p0.i64(ptr align 8 %33, ptr align 8 @"_j_const#1", i64 8, i1 false), !dbg !77, !tbaa !35, !alias.scope !48, !noalias !49
    %34 = addrspacecast ptr %"new::Tuple54" to ptr addrspace(11), !dbg !77
    call swiftcc void @j_throw_boundserror_2072(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"x::Array", ptr addrspace(11) nocapture readonly %34) #9, !dbg !77
    call void @llvm.trap(), !dbg !77
    unreachable, !dbg !77

L59:                                              ; preds = %L55, %L45
; ││ @ essentials.jl:920 within `getindex`
    %35 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !79
    %36 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %35, i32 0, i32 0, !dbg !79
    %memoryref_data20 = load ptr, ptr addrspace(11) %36, align 8, !dbg !79, !tbaa !51, !alias.scope !54, !noalias !55
    %37 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %35, i32 0, i32 1, !dbg !79
    %memoryref_mem24 = load ptr addrspace(10), ptr addrspace(11) %37, align 8, !dbg !79, !tbaa !51, !alias.scope !54, !noalias !55, !dereferenceable_or_null !56, !align !57
    %38 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data20, 0, !dbg !79
    %"x::Array.ref19" = insertvalue { ptr, ptr addrspace(10) } %38, ptr addrspace(10) %memoryref_mem24, 1, !dbg !79
    %memoryref_data_byteoffset22 = getelementptr i8, ptr %memoryref_data20, i64 0, !dbg !79
    %39 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset22, 0, !dbg !79
    %memory_ref23 = insertvalue { ptr, ptr addrspace(10) } %39, ptr addrspace(10) %memoryref_mem24, 1, !dbg !79
    %40 = addrspacecast ptr addrspace(10) %memoryref_mem24 to ptr addrspace(11), !dbg !79
    %41 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %40, i32 0, i32 0, !dbg !79
    %memory_len25 = load i64, ptr addrspace(11) %41, align 8, !dbg !79, !tbaa !58, !range !60, !alias.scope !54, !noalias !55
    %memoryref_data26 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem24, ptr %memoryref_data20), !dbg !79
    %42 = load i64, ptr addrspace(13) %memoryref_data26, align 8, !dbg !79, !tbaa !61, !alias.scope !64, !noalias !65
    br label %L63, !dbg !79

L63:                                              ; preds = %L59
; ││ @ essentials.jl:919 within `getindex`
    br label %L66, !dbg !77

L65:                                              ; preds = %L37
    br label %L66, !dbg !77

L66:                                              ; preds = %L65, %L63
    %value_phi = phi i8 [ 0, %L63 ], [ 1, %L65 ]
    %value_phi27 = phi i64 [ %42, %L63 ], [ undef, %L65 ]
    %value_phi28 = phi i64 [ 2, %L63 ], [ undef, %L65 ]
; │└
; │ @ array.jl:901 within `iterate`
   br label %L70, !dbg !70

L70:                                              ; preds = %L66
; └
  %43 = trunc i8 %value_phi to i1, !dbg !71
  %44 = xor i1 %43, true, !dbg !71
  %45 = xor i1 %44, true, !dbg !71
  br i1 %45, label %L70.L115_crit_edge, label %L70.L72_crit_edge, !dbg !71

L70.L115_crit_edge:                               ; preds = %L70
;  @ kernels.jl:38 within `bounds`
; ┌ @ array.jl:901 within `iterate`
; │┌ @ essentials.jl:919 within `getindex`
    br label %L115, !dbg !80

L70.L72_crit_edge:                                ; preds = %L70
; └└
;  @ kernels.jl:36 within `bounds`
; ┌ @ array.jl:901 within `iterate` @ array.jl:901
; │┌ @ essentials.jl:919 within `getindex`
    br label %L72, !dbg !77

L72:                                              ; preds = %L70.L72_crit_edge, %L114
    %value_phi29 = phi i64 [ %value_phi27, %L70.L72_crit_edge ], [ %value_phi48, %L114 ]
    %value_phi30 = phi i64 [ %value_phi28, %L70.L72_crit_edge ], [ %value_phi49, %L114 ]
    %value_phi31 = phi i64 [ %26, %L70.L72_crit_edge ], [ %49, %L114 ]
    %value_phi32 = phi i64 [ %13, %L70.L72_crit_edge ], [ %47, %L114 ]
; └└
;  @ kernels.jl:37 within `bounds`
; ┌ @ promotion.jl:649 within `min`
; │┌ @ int.jl:83 within `<`
    %46 = icmp slt i64 %value_phi29, %value_phi32, !dbg !83
; │└
; │┌ @ essentials.jl:799 within `ifelse`
    %ifelse_cond = xor i1 %46, true, !dbg !88
    %47 = select i1 %ifelse_cond, i64 %value_phi32, i64 %value_phi29, !dbg !88
; └└
; ┌ @ promotion.jl:648 within `max`
; │┌ @ int.jl:83 within `<`
    %48 = icmp slt i64 %value_phi29, %value_phi31, !dbg !90
; │└
; │┌ @ essentials.jl:799 within `ifelse`
    %ifelse_cond33 = xor i1 %48, true, !dbg !93
    %49 = select i1 %ifelse_cond33, i64 %value_phi29, i64 %value_phi31, !dbg !93
; └└
;  @ kernels.jl:38 within `bounds`
; ┌ @ array.jl:901 within `iterate`
; │┌ @ int.jl:86 within `-`
    %50 = sub i64 %value_phi30, 1, !dbg !94
; │└
; │┌ @ essentials.jl:11 within `length`
    %51 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !96
    %"x::Array.size_ptr34" = getelementptr inbounds i8, ptr addrspace(11) %51, i32 16, !dbg !96
    call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size35", ptr addrspace(11) align 8 %"x::Array.size_ptr34", i64 8, i1 false), !dbg !96, !tbaa !35, !alias.scope !36, !noalias !40
; │└
; │┌ @ int.jl:560 within `rem`
    %bitcast36 = load i64, ptr %"x::Array.size35", align 8, !dbg !97, !tbaa !44, !alias.scope !46, !noalias !47
; │└
; │┌ @ int.jl:519 within `<`
    %52 = icmp ult i64 %50, %bitcast36, !dbg !98
; │└
   %53 = xor i1 %52, true, !dbg !81
   br i1 %53, label %L108, label %L88, !dbg !81

L88:                                              ; preds = %L72
; │┌ @ essentials.jl:919 within `getindex`
    br i1 true, label %L102, label %L90, !dbg !80

L90:                                              ; preds = %L88
    %54 = sub i64 %value_phi30, 1, !dbg !80
; ││┌ @ essentials.jl:11 within `length`
     %55 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !99
     %"x::Array.size_ptr37" = getelementptr inbounds i8, ptr addrspace(11) %55, i32 16, !dbg !99
     call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size38", ptr addrspace(11) align 8 %"x::Array.size_ptr37", i64 8, i1 false), !dbg !99, !tbaa !35, !alias.scope !36, !noalias !40
; ││└
    %bitcast39 = load i64, ptr %"x::Array.size38", align 8, !dbg !80, !tbaa !44, !alias.scope !46, !noalias !47
    %56 = icmp ult i64 %54, %bitcast39, !dbg !80
    %57 = xor i1 %56, true, !dbg !80
    br i1 %57, label %L99, label %L98, !dbg !80

L98:                                              ; preds = %L90
    br label %L102, !dbg !80

L99:                                              ; preds = %L90
    %58 = getelementptr inbounds i8, ptr %"new::Tuple53", i32 0, !dbg !80
    store i64 %value_phi30, ptr %58, align 8, !dbg !80, !tbaa !44, !alias.scope !46, !noalias !47
    %59 = addrspacecast ptr %"new::Tuple53" to ptr addrspace(11), !dbg !80
    call swiftcc void @j_throw_boundserror_2072(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"x::Array", ptr addrspace(11) nocapture readonly %59) #9, !dbg !80
    call void @llvm.trap(), !dbg !80
    unreachable, !dbg !80

L102:                                             ; preds = %L98, %L88
; ││ @ essentials.jl:920 within `getindex`
    %60 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !100
    %61 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %60, i32 0, i32 0, !dbg !100
    %memoryref_data41 = load ptr, ptr addrspace(11) %61, align 8, !dbg !100, !tbaa !51, !alias.scope !54, !noalias !55
    %62 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %60, i32 0, i32 1, !dbg !100
    %memoryref_mem45 = load ptr addrspace(10), ptr addrspace(11) %62, align 8, !dbg !100, !tbaa !51, !alias.scope !54, !noalias !55, !dereferenceable_or_null !56, !align !57
    %63 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data41, 0, !dbg !100
    %"x::Array.ref40" = insertvalue { ptr, ptr addrspace(10) } %63, ptr addrspace(10) %memoryref_mem45, 1, !dbg !100
    %memoryref_offset = sub i64 %value_phi30, 1, !dbg !100
    %memoryref_byteoffset = mul i64 %memoryref_offset, 8, !dbg !100
    %memoryref_data_byteoffset43 = getelementptr i8, ptr %memoryref_data41, i64 %memoryref_byteoffset, !dbg !100
    %64 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset43, 0, !dbg !100
    %memory_ref44 = insertvalue { ptr, ptr addrspace(10) } %64, ptr addrspace(10) %memoryref_mem45, 1, !dbg !100
    %65 = addrspacecast ptr addrspace(10) %memoryref_mem45 to ptr addrspace(11), !dbg !100
    %66 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %65, i32 0, i32 0, !dbg !100
    %memory_len46 = load i64, ptr addrspace(11) %66, align 8, !dbg !100, !tbaa !58, !range !60, !alias.scope !54, !noalias !55
    %67 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem45, ptr %memoryref_data41), !dbg !100
    %memoryref_data47 = getelementptr inbounds i8, ptr addrspace(13) %67, i64 %memoryref_byteoffset, !dbg !100
    %68 = load i64, ptr addrspace(13) %memoryref_data47, align 8, !dbg !100, !tbaa !61, !alias.scope !64, !noalias !65
    br label %L106, !dbg !100

L106:                                             ; preds = %L102
; │└
; │┌ @ int.jl:87 within `+`
    %69 = add i64 %value_phi30, 1, !dbg !101
; │└
; │┌ @ essentials.jl:919 within `getindex`
    br label %L109, !dbg !80

L108:                                             ; preds = %L72
    br label %L109, !dbg !80

L109:                                             ; preds = %L108, %L106
    %value_phi48 = phi i64 [ %68, %L106 ], [ undef, %L108 ]
    %value_phi49 = phi i64 [ %69, %L106 ], [ undef, %L108 ]
    %value_phi50 = phi i8 [ 0, %L106 ], [ 1, %L108 ]
; └└
  %70 = trunc i8 %value_phi50 to i1, !dbg !82
  %71 = xor i1 %70, true, !dbg !82
  %72 = xor i1 %71, true, !dbg !82
  br i1 %72, label %L109.L115_crit_edge, label %L114, !dbg !82

L109.L115_crit_edge:                              ; preds = %L109
; ┌ @ array.jl:901 within `iterate`
; │┌ @ essentials.jl:919 within `getindex`
    br label %L115, !dbg !80

L114:                                             ; preds = %L109
; └└
;  @ kernels.jl:36 within `bounds`
; ┌ @ array.jl:901 within `iterate` @ array.jl:901
; │┌ @ essentials.jl:919 within `getindex`
    br label %L72, !dbg !77

L115:                                             ; preds = %L70.L115_crit_edge, %L109.L115_crit_edge
    %value_phi51 = phi i64 [ %49, %L109.L115_crit_edge ], [ %26, %L70.L115_crit_edge ]
    %value_phi52 = phi i64 [ %47, %L109.L115_crit_edge ], [ %13, %L70.L115_crit_edge ]
; └└
;  @ kernels.jl:39 within `bounds`
  %73 = getelementptr inbounds i8, ptr %"new::Tuple", i32 0, !dbg !103
  store i64 %value_phi52, ptr %73, align 8, !dbg !103, !tbaa !44, !alias.scope !46, !noalias !47
  %74 = getelementptr inbounds i8, ptr %"new::Tuple", i32 8, !dbg !103
  store i64 %value_phi51, ptr %74, align 8, !dbg !103, !tbaa !44, !alias.scope !46, !noalias !47
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %sret_return, ptr align 8 %"new::Tuple", i64 16, i1 false), !dbg !103
  ret void, !dbg !103

after_noret:                                      ; No predecessors!
;  @ kernels.jl:38 within `bounds`
; ┌ @ array.jl:901 within `iterate`
; │┌ @ essentials.jl:919 within `getindex`
    call void @llvm.trap(), !dbg !80
    unreachable, !dbg !80

after_noret55:                                    ; No predecessors!
; └└
;  @ kernels.jl:36 within `bounds`
; ┌ @ array.jl:901 within `iterate` @ array.jl:901
; │┌ @ essentials.jl:919 within `getindex`
    call void @llvm.trap(), !dbg !77
    unreachable, !dbg !77

after_noret57:                                    ; No predecessors!
; └└
;  @ kernels.jl:35 within `bounds`
; ┌ @ essentials.jl:919 within `getindex`
   call void @llvm.trap(), !dbg !28
   unreachable, !dbg !28

after_noret59:                                    ; No predecessors!
   call void @llvm.trap(), !dbg !28
   unreachable, !dbg !28
; └
}

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @jfptr_bounds_2070(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #1 {
top:
  %sret_box = alloca [2 x i64], align 8
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !26, !invariant.load !0, !alias.scope !104, !noalias !105, !nonnull !0, !dereferenceable !106, !align !57
  call swiftcc void @julia_bounds_2069(ptr noalias nocapture noundef sret([2 x i64]) %sret_box, ptr nonnull swiftself %pgcstack, ptr addrspace(10) %1)
  %"+Core.Tuple#2071" = load ptr, ptr @"+Core.Tuple#2071", align 8, !tbaa !26, !invariant.load !0, !alias.scope !104, !noalias !105, !nonnull !0, !dereferenceable !107, !align !56
  %Tuple = ptrtoint ptr %"+Core.Tuple#2071" to i64
  %2 = inttoptr i64 %Tuple to ptr
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %3 = addrspacecast ptr %2 to ptr addrspace(10)
  %"box::Tuple" = call noalias nonnull align 8 dereferenceable(16) ptr addrspace(10) @julia.gc_alloc_obj(ptr %current_task, i64 16, ptr addrspace(10) %3) #10
  %4 = addrspacecast ptr addrspace(10) %"box::Tuple" to ptr addrspace(11)
  call void @llvm.memcpy.p11.p0.i64(ptr addrspace(11) align 8 %4, ptr align 8 %sret_box, i64 16, i1 false), !tbaa !35, !alias.scope !108, !noalias !109
  ret ptr addrspace(10) %"box::Tuple"
}

declare ptr @julia.get_pgcstack()

; Function Attrs: nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite)
declare noalias nonnull ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10)) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p11.p0.i64(ptr addrspace(11) noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.declare(metadata, metadata, metadata) #4

; Function Attrs: memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @julia.safepoint(ptr) #5

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p11.i64(ptr noalias nocapture writeonly, ptr addrspace(11) noalias nocapture readonly, i64, i1 immarg) #3

; Function Attrs: norecurse nosync nounwind speculatable willreturn memory(none)
declare noundef nonnull ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) nocapture noundef nonnull readnone, ptr noundef nonnull readnone) #6

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #3

; Function Signature: throw_boundserror(Array{Int64, 1}, Tuple{Int64})
; Function Attrs: noreturn
declare swiftcc void @j_throw_boundserror_2072(ptr nonnull swiftself, ptr addrspace(10), ptr addrspace(11) nocapture readonly) #7

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #8

attributes #0 = { "frame-pointer"="all" "julia.fsig"="bounds(Array{Int64, 1})" "probe-stack"="inline-asm" }
attributes #1 = { noinline optnone "frame-pointer"="all" "probe-stack"="inline-asm" }
attributes #2 = { nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #6 = { norecurse nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { noreturn "frame-pointer"="all" "julia.fsig"="throw_boundserror(Array{Int64, 1}, Tuple{Int64})" "probe-stack"="inline-asm" }
attributes #8 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #9 = { noreturn }
attributes #10 = { nounwind willreturn allockind("alloc,uninitialized") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite) }

!llvm.module.flags = !{!1, !2}
!llvm.dbg.cu = !{!3}

!0 = !{}
!1 = !{i32 2, !"Dwarf Version", i32 4}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !4, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!4 = !DIFile(filename: "julia", directory: ".")
!5 = distinct !DISubprogram(name: "bounds", linkageName: "julia_bounds_2069", scope: null, file: !6, line: 34, type: !7, scopeLine: 34, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3, retainedNodes: !18)
!6 = !DIFile(filename: "kernels.jl", directory: ".")
!7 = !DISubroutineType(types: !8)
!8 = !{!9, !12, !13}
!9 = !DICompositeType(tag: DW_TAG_structure_type, name: "Tuple", size: 128, align: 64, elements: !10, runtimeLang: DW_LANG_Julia, identifier: "140348000710560")
!10 = !{!11, !11}
!11 = !DIBasicType(name: "Int64", size: 64, encoding: DW_ATE_unsigned)
!12 = !DICompositeType(tag: DW_TAG_structure_type, name: "#bounds", align: 8, elements: !0, runtimeLang: DW_LANG_Julia, identifier: "140347870128016")
!13 = !DIDerivedType(tag: DW_TAG_typedef, name: "Array", baseType: !14)
!14 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64, align: 64)
!15 = !DICompositeType(tag: DW_TAG_structure_type, name: "jl_value_t", file: !16, line: 71, align: 64, elements: !17)
!16 = !DIFile(filename: "julia.h", directory: "")
!17 = !{!14}
!18 = !{!19, !20}
!19 = !DILocalVariable(name: "#self#", arg: 2, scope: !5, file: !6, line: 34, type: !12)
!20 = !DILocalVariable(name: "x", arg: 3, scope: !5, file: !6, line: 34, type: !13)
!21 = !DILocation(line: 34, scope: !5)
!22 = !{!23, !23, i64 0}
!23 = !{!"jtbaa_gcframe", !24, i64 0}
!24 = !{!"jtbaa", !25, i64 0}
!25 = !{!"jtbaa"}
!26 = !{!27, !27, i64 0, i64 1}
!27 = !{!"jtbaa_const", !24, i64 0}
!28 = !DILocation(line: 919, scope: !29, inlinedAt: !32)
!29 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !30, file: !30, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!30 = !DIFile(filename: "essentials.jl", directory: ".")
!31 = !DISubroutineType(types: !0)
!32 = !DILocation(line: 35, scope: !5)
!33 = !DILocation(line: 11, scope: !34, inlinedAt: !28)
!34 = distinct !DISubprogram(name: "length;", linkageName: "length", scope: !30, file: !30, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!35 = !{!24, !24, i64 0}
!36 = !{!37, !39}
!37 = !{!"jnoalias_typemd", !38}
!38 = !{!"jnoalias"}
!39 = !{!"jnoalias_stack", !38}
!40 = !{!41, !42, !43}
!41 = !{!"jnoalias_gcframe", !38}
!42 = !{!"jnoalias_data", !38}
!43 = !{!"jnoalias_const", !38}
!44 = !{!45, !45, i64 0}
!45 = !{!"jtbaa_stack", !24, i64 0}
!46 = !{!39}
!47 = !{!41, !42, !37, !43}
!48 = !{!42, !39}
!49 = !{!41, !37, !43}
!50 = !DILocation(line: 920, scope: !29, inlinedAt: !32)
!51 = !{!52, !52, i64 0}
!52 = !{!"jtbaa_arrayptr", !53, i64 0}
!53 = !{!"jtbaa_array", !24, i64 0}
!54 = !{!37}
!55 = !{!41, !39, !42, !43}
!56 = !{i64 16}
!57 = !{i64 8}
!58 = !{!59, !59, i64 0}
!59 = !{!"jtbaa_memorylen", !53, i64 0}
!60 = !{i64 0, i64 1152921504606846975}
!61 = !{!62, !62, i64 0}
!62 = !{!"jtbaa_arraybuf", !63, i64 0}
!63 = !{!"jtbaa_data", !24, i64 0}
!64 = !{!42}
!65 = !{!41, !39, !37, !43}
!66 = !DILocation(line: 11, scope: !34, inlinedAt: !67)
!67 = !DILocation(line: 901, scope: !68, inlinedAt: !70)
!68 = distinct !DISubprogram(name: "iterate;", linkageName: "iterate", scope: !69, file: !69, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!69 = !DIFile(filename: "array.jl", directory: ".")
!70 = !DILocation(line: 901, scope: !68, inlinedAt: !71)
!71 = !DILocation(line: 36, scope: !5)
!72 = !DILocation(line: 560, scope: !73, inlinedAt: !67)
!73 = distinct !DISubprogram(name: "rem;", linkageName: "rem", scope: !74, file: !74, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!74 = !DIFile(filename: "int.jl", directory: ".")
!75 = !DILocation(line: 519, scope: !76, inlinedAt: !67)
!76 = distinct !DISubprogram(name: "<;", linkageName: "<", scope: !74, file: !74, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!77 = !DILocation(line: 919, scope: !29, inlinedAt: !67)
!78 = !DILocation(line: 11, scope: !34, inlinedAt: !77)
!79 = !DILocation(line: 920, scope: !29, inlinedAt: !67)
!80 = !DILocation(line: 919, scope: !29, inlinedAt: !81)
!81 = !DILocation(line: 901, scope: !68, inlinedAt: !82)
!82 = !DILocation(line: 38, scope: !5)
!83 = !DILocation(line: 83, scope: !76, inlinedAt: !84)
!84 = !DILocation(line: 649, scope: !85, inlinedAt: !87)
!85 = distinct !DISubprogram(name: "min;", linkageName: "min", scope: !86, file: !86, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!86 = !DIFile(filename: "promotion.jl", directory: ".")
!87 = !DILocation(line: 37, scope: !5)
!88 = !DILocation(line: 799, scope: !89, inlinedAt: !84)
!89 = distinct !DISubprogram(name: "ifelse;", linkageName: "ifelse", scope: !30, file: !30, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!90 = !DILocation(line: 83, scope: !76, inlinedAt: !91)
!91 = !DILocation(line: 648, scope: !92, inlinedAt: !87)
!92 = distinct !DISubprogram(name: "max;", linkageName: "max", scope: !86, file: !86, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!93 = !DILocation(line: 799, scope: !89, inlinedAt: !91)
!94 = !DILocation(line: 86, scope: !95, inlinedAt: !81)
!95 = distinct !DISubprogram(name: "-;", linkageName: "-", scope: !74, file: !74, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!96 = !DILocation(line: 11, scope: !34, inlinedAt: !81)
!97 = !DILocation(line: 560, scope: !73, inlinedAt: !81)
!98 = !DILocation(line: 519, scope: !76, inlinedAt: !81)
!99 = !DILocation(line: 11, scope: !34, inlinedAt: !80)
!100 = !DILocation(line: 920, scope: !29, inlinedAt: !81)
!101 = !DILocation(line: 87, scope: !102, inlinedAt: !81)
!102 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !74, file: !74, type: !31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!103 = !DILocation(line: 39, scope: !5)
!104 = !{!43}
!105 = !{!41, !39, !42, !37}
!106 = !{i64 24}
!107 = !{i64 56}
!108 = !{!41, !42}
!109 = !{!39, !37, !43}
