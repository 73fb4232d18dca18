; ModuleID = 'axpy!'
source_filename = "axpy!"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"

@jl_nothing = external constant ptr

; Function Signature: axpy!(Array{Float64, 1}, Float64, Array{Float64, 1})
;  @ kernels.jl:65 within `axpy!`
define swiftcc void @"julia_axpy!_3853"(ptr nonnull swiftself %pgcstack_arg, ptr addrspace(10) noundef nonnull align 8 dereferenceable(24) %"y::Array", double %"a::Float64", ptr addrspace(10) noundef nonnull align 8 dereferenceable(24) %"x::Array") #0 !dbg !4 {
top:
  %"y::Array.size" = alloca i64, align 8
  %"x::Array.size" = alloca i64, align 8
  %"y::Array.size7" = alloca i64, align 8
  %"y::Array.size19" = alloca i64, align 8
  %"new::Tuple" = alloca [1 x i64], align 8
  %"new::Tuple35" = alloca [1 x i64], align 8
  %"new::Tuple37" = alloca [1 x i64], align 8
  %pgcstack = call ptr @julia.get_pgcstack()
  call void @llvm.dbg.declare(metadata ptr addrspace(10) %"y::Array", metadata !19, metadata !DIExpression()), !dbg !22
  call void @llvm.dbg.value(metadata double %"a::Float64", metadata !20, metadata !DIExpression()), !dbg !22
  call void @llvm.dbg.declare(metadata ptr addrspace(10) %"x::Array", metadata !21, metadata !DIExpression()), !dbg !22
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !23
  %0 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %0, align 8, !tbaa !27, !invariant.load !9
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !22
  fence syncscope("singlethread") seq_cst
;  @ kernels.jl:66 within `axpy!`
; ┌ @ abstractarray.jl:321 within `eachindex`
; │┌ @ abstractarray.jl:137 within `axes1`
; ││┌ @ abstractarray.jl:98 within `axes`
; │││┌ @ array.jl:194 within `size`
      %1 = addrspacecast ptr addrspace(10) %"y::Array" to ptr addrspace(11), !dbg !29
      %"y::Array.size_ptr" = getelementptr inbounds i8, ptr addrspace(11) %1, i32 16, !dbg !29
      call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"y::Array.size", ptr addrspace(11) align 8 %"y::Array.size_ptr", i64 8, i1 false), !dbg !29, !tbaa !41, !alias.scope !42, !noalias !46
; └└└└
; ┌ @ range.jl:917 within `iterate`
; │┌ @ range.jl:688 within `isempty`
; ││┌ @ operators.jl:425 within `>`
; │││┌ @ int.jl:83 within `<`
      %"y::Array.size.unbox" = load i64, ptr %"y::Array.size", align 8, !dbg !50, !tbaa !61, !alias.scope !63, !noalias !64
      %2 = icmp slt i64 %"y::Array.size.unbox", 1, !dbg !50
; │└└└
   %3 = xor i1 %2, true, !dbg !59
   br i1 %3, label %L7, label %L6, !dbg !59

L6:                                               ; preds = %top
   br label %L8, !dbg !59

L7:                                               ; preds = %top
   br label %L8, !dbg !59

L8:                                               ; preds = %L7, %L6
   %value_phi = phi i8 [ 1, %L6 ], [ 0, %L7 ]
   %value_phi1 = phi i64 [ 1, %L7 ], [ undef, %L6 ]
   %value_phi2 = phi i64 [ 1, %L7 ], [ undef, %L6 ]
; └
  %4 = trunc i8 %value_phi to i1, !dbg !40
  %5 = xor i1 %4, true, !dbg !40
  %6 = xor i1 %5, true, !dbg !40
  br i1 %6, label %L82, label %L8.L13_crit_edge, !dbg !40

L8.L13_crit_edge:                                 ; preds = %L8
; ┌ @ range.jl:917 within `iterate`
   br label %L13, !dbg !59

L13:                                              ; preds = %L8.L13_crit_edge, %L81
   %value_phi3 = phi i64 [ %value_phi1, %L8.L13_crit_edge ], [ %value_phi32, %L81 ]
   %value_phi4 = phi i64 [ %value_phi2, %L8.L13_crit_edge ], [ %value_phi33, %L81 ]
; └
;  @ kernels.jl:67 within `axpy!`
; ┌ @ essentials.jl:919 within `getindex`
   br i1 false, label %L29, label %L17, !dbg !65

L17:                                              ; preds = %L13
   %7 = sub i64 %value_phi3, 1, !dbg !65
; │┌ @ essentials.jl:11 within `length`
    %8 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !69
    %"x::Array.size_ptr" = getelementptr inbounds i8, ptr addrspace(11) %8, i32 16, !dbg !69
    call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size", ptr addrspace(11) align 8 %"x::Array.size_ptr", i64 8, i1 false), !dbg !69, !tbaa !41, !alias.scope !42, !noalias !46
; │└
   %bitcast = load i64, ptr %"x::Array.size", align 8, !dbg !65, !tbaa !61, !alias.scope !63, !noalias !64
   %9 = icmp ult i64 %7, %bitcast, !dbg !65
   %10 = xor i1 %9, true, !dbg !65
   br i1 %10, label %L26, label %L25, !dbg !65

L25:                                              ; preds = %L17
   br label %L29, !dbg !65

L26:                                              ; preds = %L17
   %11 = getelementptr inbounds i8, ptr %"new::Tuple37", i32 0, !dbg !65
   store i64 %value_phi3, ptr %11, align 8, !dbg !65, !tbaa !61, !alias.scope !63, !noalias !64
   %12 = addrspacecast ptr %"new::Tuple37" to ptr addrspace(11), !dbg !65
   call swiftcc void @j_throw_boundserror_3855(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"x::Array", ptr addrspace(11) nocapture readonly %12) #8, !dbg !65
   call void @llvm.trap(), !dbg !65
   unreachable, !dbg !65

L29:                                              ; preds = %L25, %L13
; │ @ essentials.jl:920 within `getindex`
   %13 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !71
   %14 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %13, i32 0, i32 0, !dbg !71
   %memoryref_data = load ptr, ptr addrspace(11) %14, align 8, !dbg !71, !tbaa !72, !alias.scope !75, !noalias !76
   %15 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %13, i32 0, i32 1, !dbg !71
   %memoryref_mem = load ptr addrspace(10), ptr addrspace(11) %15, align 8, !dbg !71, !tbaa !72, !alias.scope !75, !noalias !76, !dereferenceable_or_null !77, !align !78
   %16 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data, 0, !dbg !71
   %"x::Array.ref" = insertvalue { ptr, ptr addrspace(10) } %16, ptr addrspace(10) %memoryref_mem, 1, !dbg !71
   %memoryref_offset = sub i64 %value_phi3, 1, !dbg !71
   %memoryref_byteoffset = mul i64 %memoryref_offset, 8, !dbg !71
   %memoryref_data_byteoffset = getelementptr i8, ptr %memoryref_data, i64 %memoryref_byteoffset, !dbg !71
   %17 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset, 0, !dbg !71
   %memory_ref = insertvalue { ptr, ptr addrspace(10) } %17, ptr addrspace(10) %memoryref_mem, 1, !dbg !71
   %18 = addrspacecast ptr addrspace(10) %memoryref_mem to ptr addrspace(11), !dbg !71
   %19 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %18, i32 0, i32 0, !dbg !71
   %memory_len = load i64, ptr addrspace(11) %19, align 8, !dbg !71, !tbaa !79, !range !81, !alias.scope !75, !noalias !76
   %20 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem, ptr %memoryref_data), !dbg !71
   %memoryref_data5 = getelementptr inbounds i8, ptr addrspace(13) %20, i64 %memoryref_byteoffset, !dbg !71
   %21 = load double, ptr addrspace(13) %memoryref_data5, align 8, !dbg !71, !tbaa !82, !alias.scope !85, !noalias !86
   br label %L33, !dbg !71

L33:                                              ; preds = %L29
; │ @ essentials.jl:919 within `getindex`
   br i1 false, label %L47, label %L35, !dbg !65

L35:                                              ; preds = %L33
   %22 = sub i64 %value_phi3, 1, !dbg !65
; │┌ @ essentials.jl:11 within `length`
    %23 = addrspacecast ptr addrspace(10) %"y::Array" to ptr addrspace(11), !dbg !69
    %"y::Array.size_ptr6" = getelementptr inbounds i8, ptr addrspace(11) %23, i32 16, !dbg !69
    call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"y::Array.size7", ptr addrspace(11) align 8 %"y::Array.size_ptr6", i64 8, i1 false), !dbg !69, !tbaa !41, !alias.scope !42, !noalias !46
; │└
   %bitcast8 = load i64, ptr %"y::Array.size7", align 8, !dbg !65, !tbaa !61, !alias.scope !63, !noalias !64
   %24 = icmp ult i64 %22, %bitcast8, !dbg !65
   %25 = xor i1 %24, true, !dbg !65
   br i1 %25, label %L44, label %L43, !dbg !65

L43:                                              ; preds = %L35
   br label %L47, !dbg !65

L44:                                              ; preds = %L35
   %26 = getelementptr inbounds i8, ptr %"new::Tuple35", i32 0, !dbg !65
   store i64 %value_phi3, ptr %26, align 8, !dbg !65, !tbaa !61, !alias.scope !63, !noalias !64
   %27 = addrspacecast ptr %"new::Tuple35" to ptr addrspace(11), !dbg !65
   call swiftcc void @j_throw_boundserror_3855(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"y::Array", ptr addrspace(11) nocapture readonly %27) #8, !dbg !65
   call void @llvm.trap(), !dbg !65
   unreachable, !dbg !65

L47:                                              ; preds = %L43, %L33
; │ @ essentials.jl:920 within `getindex`
   %28 = addrspacecast ptr addrspace(10) %"y::Array" to ptr addrspace(11), !dbg !71
   %29 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %28, i32 0, i32 0, !dbg !71
   %memoryref_data9 = load ptr, ptr addrspace(11) %29, align 8, !dbg !71, !tbaa !72, !alias.scope !75, !noalias !76
   %30 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %28, i32 0, i32 1, !dbg !71
   %memoryref_mem15 = load ptr addrspace(10), ptr addrspace(11) %30, align 8, !dbg !71, !tbaa !72, !alias.scope !75, !noalias !76, !dereferenceable_or_null !77, !align !78
   %31 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data9, 0, !dbg !71
   %"y::Array.ref" = insertvalue { ptr, ptr addrspace(10) } %31, ptr addrspace(10) %memoryref_mem15, 1, !dbg !71
   %memoryref_offset11 = sub i64 %value_phi3, 1, !dbg !71
   %memoryref_byteoffset12 = mul i64 %memoryref_offset11, 8, !dbg !71
   %memoryref_data_byteoffset13 = getelementptr i8, ptr %memoryref_data9, i64 %memoryref_byteoffset12, !dbg !71
   %32 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset13, 0, !dbg !71
   %memory_ref14 = insertvalue { ptr, ptr addrspace(10) } %32, ptr addrspace(10) %memoryref_mem15, 1, !dbg !71
   %33 = addrspacecast ptr addrspace(10) %memoryref_mem15 to ptr addrspace(11), !dbg !71
   %34 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %33, i32 0, i32 0, !dbg !71
   %memory_len16 = load i64, ptr addrspace(11) %34, align 8, !dbg !71, !tbaa !79, !range !81, !alias.scope !75, !noalias !76
   %35 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem15, ptr %memoryref_data9), !dbg !71
   %memoryref_data17 = getelementptr inbounds i8, ptr addrspace(13) %35, i64 %memoryref_byteoffset12, !dbg !71
   %36 = load double, ptr addrspace(13) %memoryref_data17, align 8, !dbg !71, !tbaa !82, !alias.scope !85, !noalias !86
   br label %L51, !dbg !71

L51:                                              ; preds = %L47
; └
; ┌ @ float.jl:500 within `muladd`
   %37 = fmul contract double %"a::Float64", %21, !dbg !87
   %38 = fadd contract double %37, %36, !dbg !87
; └
; ┌ @ array.jl:986 within `setindex!`
; │┌ @ array.jl:990 within `_setindex!`
    br i1 false, label %L66, label %L54, !dbg !90

L54:                                              ; preds = %L51
; ││┌ @ int.jl:86 within `-`
     %39 = sub i64 %value_phi3, 1, !dbg !94
; ││└
; ││┌ @ essentials.jl:11 within `length`
     %40 = addrspacecast ptr addrspace(10) %"y::Array" to ptr addrspace(11), !dbg !96
     %"y::Array.size_ptr18" = getelementptr inbounds i8, ptr addrspace(11) %40, i32 16, !dbg !96
     call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"y::Array.size19", ptr addrspace(11) align 8 %"y::Array.size_ptr18", i64 8, i1 false), !dbg !96, !tbaa !41, !alias.scope !42, !noalias !46
; ││└
; ││┌ @ int.jl:560 within `rem`
     %bitcast20 = load i64, ptr %"y::Array.size19", align 8, !dbg !97, !tbaa !61, !alias.scope !63, !noalias !64
; ││└
; ││┌ @ int.jl:519 within `<`
     %41 = icmp ult i64 %39, %bitcast20, !dbg !99
; ││└
    %42 = xor i1 %41, true, !dbg !90
    br i1 %42, label %L63, label %L62, !dbg !90

L62:                                              ; preds = %L54
    br label %L66, !dbg !90

L63:                                              ; preds = %L54
    %43 = getelementptr inbounds i8, ptr %"new::Tuple", i32 0, !dbg !90
    store i64 %value_phi3, ptr %43, align 8, !dbg !90, !tbaa !61, !alias.scope !63, !noalias !64
    %44 = addrspacecast ptr %"new::Tuple" to ptr addrspace(11), !dbg !90
    call swiftcc void @j_throw_boundserror_3855(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"y::Array", ptr addrspace(11) nocapture readonly %44) #8, !dbg !90
    call void @llvm.trap(), !dbg !90
    unreachable, !dbg !90

L66:                                              ; preds = %L62, %L51
; ││ @ array.jl:991 within `_setindex!`
; ││┌ @ Base_compiler.jl:54 within `getproperty`
     %45 = addrspacecast ptr addrspace(10) %"y::Array" to ptr addrspace(11), !dbg !100
     %46 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %45, i32 0, i32 0, !dbg !100
     %memoryref_data22 = load ptr, ptr addrspace(11) %46, align 8, !dbg !100, !tbaa !72, !alias.scope !75, !noalias !76
     %47 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %45, i32 0, i32 1, !dbg !100
     %memoryref_mem28 = load ptr addrspace(10), ptr addrspace(11) %47, align 8, !dbg !100, !tbaa !72, !alias.scope !75, !noalias !76, !dereferenceable_or_null !77, !align !78
     %48 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data22, 0, !dbg !100
     %"y::Array.ref21" = insertvalue { ptr, ptr addrspace(10) } %48, ptr addrspace(10) %memoryref_mem28, 1, !dbg !100
; ││└
    %memoryref_offset24 = sub i64 %value_phi3, 1, !dbg !103
    %memoryref_byteoffset25 = mul i64 %memoryref_offset24, 8, !dbg !103
    %memoryref_data_byteoffset26 = getelementptr i8, ptr %memoryref_data22, i64 %memoryref_byteoffset25, !dbg !103
    %49 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset26, 0, !dbg !103
    %memory_ref27 = insertvalue { ptr, ptr addrspace(10) } %49, ptr addrspace(10) %memoryref_mem28, 1, !dbg !103
    %50 = addrspacecast ptr addrspace(10) %memoryref_mem28 to ptr addrspace(11), !dbg !103
    %51 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %50, i32 0, i32 0, !dbg !103
    %memory_len29 = load i64, ptr addrspace(11) %51, align 8, !dbg !103, !tbaa !79, !range !81, !alias.scope !75, !noalias !76
    %52 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem28, ptr %memoryref_data22), !dbg !103
    %memoryref_data30 = getelementptr inbounds i8, ptr addrspace(13) %52, i64 %memoryref_byteoffset25, !dbg !103
    store double %38, ptr addrspace(13) %memoryref_data30, align 8, !dbg !103, !tbaa !82, !alias.scope !85, !noalias !86
; ││ @ array.jl:992 within `_setindex!`
    br label %L70, !dbg !104

L70:                                              ; preds = %L66
; │└
   br label %L71, !dbg !92

L71:                                              ; preds = %L70
; └
;  @ kernels.jl:68 within `axpy!`
; ┌ @ range.jl:921 within `iterate`
; │┌ @ promotion.jl:637 within `==`
    %"y::Array.size.unbox31" = load i64, ptr %"y::Array.size", align 8, !dbg !105, !tbaa !61, !alias.scope !63, !noalias !64
    %53 = icmp eq i64 %value_phi4, %"y::Array.size.unbox31", !dbg !105
; │└
   %54 = xor i1 %53, true, !dbg !108
   br i1 %54, label %L74, label %L73, !dbg !108

L73:                                              ; preds = %L71
   br label %L76, !dbg !108

L74:                                              ; preds = %L71
; │ @ range.jl:922 within `iterate`
; │┌ @ int.jl:87 within `+`
    %55 = add i64 %value_phi4, 1, !dbg !110
; │└
; │ @ range.jl:921 within `iterate`
   br label %L76, !dbg !108

L76:                                              ; preds = %L74, %L73
   %value_phi32 = phi i64 [ %55, %L74 ], [ undef, %L73 ]
   %value_phi33 = phi i64 [ %55, %L74 ], [ undef, %L73 ]
   %value_phi34 = phi i8 [ 1, %L73 ], [ 0, %L74 ]
; └
  %56 = trunc i8 %value_phi34 to i1, !dbg !109
  %57 = xor i1 %56, true, !dbg !109
  %58 = xor i1 %57, true, !dbg !109
  br i1 %58, label %L82, label %L81, !dbg !109

L81:                                              ; preds = %L76
;  @ kernels.jl:66 within `axpy!`
; ┌ @ range.jl:917 within `iterate`
   br label %L13, !dbg !59

L82:                                              ; preds = %L76, %L8
; └
;  @ kernels.jl:68 within `axpy!`
  ret void, !dbg !109

after_noret:                                      ; No predecessors!
;  @ kernels.jl:67 within `axpy!`
; ┌ @ array.jl:986 within `setindex!`
; │┌ @ array.jl:990 within `_setindex!`
    call void @llvm.trap(), !dbg !90
    unreachable, !dbg !90

after_noret36:                                    ; No predecessors!
; └└
; ┌ @ essentials.jl:919 within `getindex`
   call void @llvm.trap(), !dbg !65
   unreachable, !dbg !65

after_noret38:                                    ; No predecessors!
   call void @llvm.trap(), !dbg !65
   unreachable, !dbg !65
; └
}

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @"jfptr_axpy!_3854"(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #1 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !27, !invariant.load !9, !alias.scope !113, !noalias !114, !nonnull !9, !dereferenceable !115, !align !78
  %2 = getelementptr inbounds i8, ptr %"args::Any[]", i32 8
  %3 = load ptr addrspace(10), ptr %2, align 8, !tbaa !27, !invariant.load !9, !alias.scope !113, !noalias !114, !nonnull !9, !dereferenceable !78, !align !78
  %4 = getelementptr inbounds i8, ptr %"args::Any[]", i32 16
  %5 = load ptr addrspace(10), ptr %4, align 8, !tbaa !27, !invariant.load !9, !alias.scope !113, !noalias !114, !nonnull !9, !dereferenceable !115, !align !78
  %.unbox = load double, ptr addrspace(10) %3, align 8, !tbaa !116, !alias.scope !85, !noalias !86
  call swiftcc void @"julia_axpy!_3853"(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %1, double %.unbox, ptr addrspace(10) %5)
  %jl_nothing = load ptr, ptr @jl_nothing, align 8, !tbaa !27, !invariant.load !9, !alias.scope !113, !noalias !114, !nonnull !9
  %6 = addrspacecast ptr %jl_nothing to ptr addrspace(10)
  ret ptr addrspace(10) %6
}

declare ptr @julia.get_pgcstack()

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.declare(metadata, metadata, metadata) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.value(metadata, metadata, metadata) #2

; Function Attrs: memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @julia.safepoint(ptr) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p11.i64(ptr noalias nocapture writeonly, ptr addrspace(11) noalias nocapture readonly, i64, i1 immarg) #4

; Function Attrs: norecurse nosync nounwind speculatable willreturn memory(none)
declare noundef nonnull ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) nocapture noundef nonnull readnone, ptr noundef nonnull readnone) #5

; Function Signature: throw_boundserror(Array{Float64, 1}, Tuple{Int64})
; Function Attrs: noreturn
declare swiftcc void @j_throw_boundserror_3855(ptr nonnull swiftself, ptr addrspace(10), ptr addrspace(11) nocapture readonly) #6

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #7

attributes #0 = { "frame-pointer"="all" "julia.fsig"="axpy!(Array{Float64, 1}, Float64, Array{Float64, 1})" "probe-stack"="inline-asm" }
attributes #1 = { noinline optnone "frame-pointer"="all" "probe-stack"="inline-asm" }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { norecurse nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { noreturn "frame-pointer"="all" "julia.fsig"="throw_boundserror(Array{Float64, 1}, Tuple{Int64})" "probe-stack"="inline-asm" }
attributes #7 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #8 = { noreturn }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 2, !"Dwarf Version", i32 4}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !3, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!3 = !DIFile(filename: "julia", directory: ".")
!4 = distinct !DISubprogram(name: "axpy!", linkageName: "julia_axpy!_3853", scope: null, file: !5, line: 65, type: !6, scopeLine: 65, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !17)
!5 = !DIFile(filename: "kernels.jl", directory: ".")
!6 = !DISubroutineType(types: !7)
!7 = !{!8, !10, !11, !16, !11}
!8 = !DICompositeType(tag: DW_TAG_structure_type, name: "Nothing", align: 8, elements: !9, runtimeLang: DW_LANG_Julia, identifier: "140348027862016")
!9 = !{}
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "#axpy!", align: 8, elements: !9, runtimeLang: DW_LANG_Julia, identifier: "140347870133520")
!11 = !DIDerivedType(tag: DW_TAG_typedef, name: "Array", baseType: !12)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 64, align: 64)
!13 = !DICompositeType(tag: DW_TAG_structure_type, name: "jl_value_t", file: !14, line: 71, align: 64, elements: !15)
!14 = !DIFile(filename: "julia.h", directory: "")
!15 = !{!12}
!16 = !DIBasicType(name: "Float64", size: 64, encoding: DW_ATE_unsigned)
!17 = !{!18, !19, !20, !21}
!18 = !DILocalVariable(name: "#self#", arg: 1, scope: !4, file: !5, line: 65, type: !10)
!19 = !DILocalVariable(name: "y", arg: 2, scope: !4, file: !5, line: 65, type: !11)
!20 = !DILocalVariable(name: "a", arg: 3, scope: !4, file: !5, line: 65, type: !16)
!21 = !DILocalVariable(name: "x", arg: 4, scope: !4, file: !5, line: 65, type: !11)
!22 = !DILocation(line: 65, scope: !4)
!23 = !{!24, !24, i64 0}
!24 = !{!"jtbaa_gcframe", !25, i64 0}
!25 = !{!"jtbaa", !26, i64 0}
!26 = !{!"jtbaa"}
!27 = !{!28, !28, i64 0, i64 1}
!28 = !{!"jtbaa_const", !25, i64 0}
!29 = !DILocation(line: 194, scope: !30, inlinedAt: !33)
!30 = distinct !DISubprogram(name: "size;", linkageName: "size", scope: !31, file: !31, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!31 = !DIFile(filename: "array.jl", directory: ".")
!32 = !DISubroutineType(types: !9)
!33 = !DILocation(line: 98, scope: !34, inlinedAt: !36)
!34 = distinct !DISubprogram(name: "axes;", linkageName: "axes", scope: !35, file: !35, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!35 = !DIFile(filename: "abstractarray.jl", directory: ".")
!36 = !DILocation(line: 137, scope: !37, inlinedAt: !38)
!37 = distinct !DISubprogram(name: "axes1;", linkageName: "axes1", scope: !35, file: !35, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!38 = !DILocation(line: 321, scope: !39, inlinedAt: !40)
!39 = distinct !DISubprogram(name: "eachindex;", linkageName: "eachindex", scope: !35, file: !35, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!40 = !DILocation(line: 66, scope: !4)
!41 = !{!25, !25, i64 0}
!42 = !{!43, !45}
!43 = !{!"jnoalias_typemd", !44}
!44 = !{!"jnoalias"}
!45 = !{!"jnoalias_stack", !44}
!46 = !{!47, !48, !49}
!47 = !{!"jnoalias_gcframe", !44}
!48 = !{!"jnoalias_data", !44}
!49 = !{!"jnoalias_const", !44}
!50 = !DILocation(line: 83, scope: !51, inlinedAt: !53)
!51 = distinct !DISubprogram(name: "<;", linkageName: "<", scope: !52, file: !52, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!52 = !DIFile(filename: "int.jl", directory: ".")
!53 = !DILocation(line: 425, scope: !54, inlinedAt: !56)
!54 = distinct !DISubprogram(name: ">;", linkageName: ">", scope: !55, file: !55, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!55 = !DIFile(filename: "operators.jl", directory: ".")
!56 = !DILocation(line: 688, scope: !57, inlinedAt: !59)
!57 = distinct !DISubprogram(name: "isempty;", linkageName: "isempty", scope: !58, file: !58, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!58 = !DIFile(filename: "range.jl", directory: ".")
!59 = !DILocation(line: 917, scope: !60, inlinedAt: !40)
!60 = distinct !DISubprogram(name: "iterate;", linkageName: "iterate", scope: !58, file: !58, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!61 = !{!62, !62, i64 0}
!62 = !{!"jtbaa_stack", !25, i64 0}
!63 = !{!45}
!64 = !{!47, !48, !43, !49}
!65 = !DILocation(line: 919, scope: !66, inlinedAt: !68)
!66 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !67, file: !67, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!67 = !DIFile(filename: "essentials.jl", directory: ".")
!68 = !DILocation(line: 67, scope: !4)
!69 = !DILocation(line: 11, scope: !70, inlinedAt: !65)
!70 = distinct !DISubprogram(name: "length;", linkageName: "length", scope: !67, file: !67, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!71 = !DILocation(line: 920, scope: !66, inlinedAt: !68)
!72 = !{!73, !73, i64 0}
!73 = !{!"jtbaa_arrayptr", !74, i64 0}
!74 = !{!"jtbaa_array", !25, i64 0}
!75 = !{!43}
!76 = !{!47, !45, !48, !49}
!77 = !{i64 16}
!78 = !{i64 8}
!79 = !{!80, !80, i64 0}
!80 = !{!"jtbaa_memorylen", !74, i64 0}
!81 = !{i64 0, i64 1152921504606846975}
!82 = !{!83, !83, i64 0}
!83 = !{!"jtbaa_arraybuf", !84, i64 0}
!84 = !{!"jtbaa_data", !25, i64 0}
!85 = !{!48}
!86 = !{!47, !45, !43, !49}
!87 = !DILocation(line: 500, scope: !88, inlinedAt: !68)
!88 = distinct !DISubprogram(name: "muladd;", linkageName: "muladd", scope: !89, file: !89, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!89 = !DIFile(filename: "float.jl", directory: ".")
!90 = !DILocation(line: 990, scope: !91, inlinedAt: !92)
!91 = distinct !DISubprogram(name: "_setindex!;", linkageName: "_setindex!", scope: !31, file: !31, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!92 = !DILocation(line: 986, scope: !93, inlinedAt: !68)
!93 = distinct !DISubprogram(name: "setindex!;", linkageName: "setindex!", scope: !31, file: !31, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!94 = !DILocation(line: 86, scope: !95, inlinedAt: !90)
!95 = distinct !DISubprogram(name: "-;", linkageName: "-", scope: !52, file: !52, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!96 = !DILocation(line: 11, scope: !70, inlinedAt: !90)
!97 = !DILocation(line: 560, scope: !98, inlinedAt: !90)
!98 = distinct !DISubprogram(name: "rem;", linkageName: "rem", scope: !52, file: !52, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!99 = !DILocation(line: 519, scope: !51, inlinedAt: !90)
!100 = !DILocation(line: 54, scope: !101, inlinedAt: !103)
!101 = distinct !DISubprogram(name: "getproperty;", linkageName: "getproperty", scope: !102, file: !102, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!102 = !DIFile(filename: "Base_compiler.jl", directory: ".")
!103 = !DILocation(line: 991, scope: !91, inlinedAt: !92)
!104 = !DILocation(line: 992, scope: !91, inlinedAt: !92)
!105 = !DILocation(line: 637, scope: !106, inlinedAt: !108)
!106 = distinct !DISubprogram(name: "==;", linkageName: "==", scope: !107, file: !107, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!107 = !DIFile(filename: "promotion.jl", directory: ".")
!108 = !DILocation(line: 921, scope: !60, inlinedAt: !109)
!109 = !DILocation(line: 68, scope: !4)
!110 = !DILocation(line: 87, scope: !111, inlinedAt: !112)
!111 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !52, file: !52, type: !32, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!112 = !DILocation(line: 922, scope: !60, inlinedAt: !109)
!113 = !{!49}
!114 = !{!47, !45, !48, !43}
!115 = !{i64 24}
!116 = !{!117, !117, i64 0}
!117 = !{!"jtbaa_immut", !118, i64 0}
!118 = !{!"jtbaa_value", !84, i64 0}
