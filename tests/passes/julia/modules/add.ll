; ModuleID = 'add!'
source_filename = "add!"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"

@jl_nothing = external constant ptr

; Function Signature: add!(Array{Float32, 1}, Array{Float32, 1}, Array{Float32, 1})
;  @ kernels.jl:158 within `add!`
define nonnull ptr addrspace(10) @"japi1_add!_6573"(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #0 !dbg !4 {
top:
  %stackargs = alloca ptr, align 8
  store volatile ptr %"args::Any[]", ptr %stackargs, align 8
  %.size = alloca i64, align 8
  %.size6 = alloca i64, align 8
  %.size9 = alloca i64, align 8
  %.size22 = alloca i64, align 8
  %"new::Tuple" = alloca [1 x i64], align 8
  %"new::Tuple38" = alloca [1 x i64], align 8
  %"new::Tuple40" = alloca [1 x i64], align 8
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !22, !invariant.load !17, !alias.scope !26, !noalias !29, !nonnull !17, !dereferenceable !34, !align !35
  call void @llvm.dbg.declare(metadata ptr %stackargs, metadata !18, metadata !DIExpression(DW_OP_deref, DW_OP_plus_uconst, 0, DW_OP_deref)), !dbg !36
  call void @llvm.dbg.declare(metadata ptr addrspace(10) %1, metadata !18, metadata !DIExpression()), !dbg !36
  %2 = getelementptr inbounds i8, ptr %"args::Any[]", i32 8
  %3 = load ptr addrspace(10), ptr %2, align 8, !tbaa !22, !invariant.load !17, !alias.scope !26, !noalias !29, !nonnull !17, !dereferenceable !34, !align !35
  call void @llvm.dbg.declare(metadata ptr %stackargs, metadata !20, metadata !DIExpression(DW_OP_deref, DW_OP_plus_uconst, 8, DW_OP_deref)), !dbg !36
  call void @llvm.dbg.declare(metadata ptr addrspace(10) %3, metadata !20, metadata !DIExpression()), !dbg !36
  %4 = getelementptr inbounds i8, ptr %"args::Any[]", i32 16
  %5 = load ptr addrspace(10), ptr %4, align 8, !tbaa !22, !invariant.load !17, !alias.scope !26, !noalias !29, !nonnull !17, !dereferenceable !34, !align !35
  call void @llvm.dbg.declare(metadata ptr %stackargs, metadata !21, metadata !DIExpression(DW_OP_deref, DW_OP_plus_uconst, 16, DW_OP_deref)), !dbg !36
  call void @llvm.dbg.declare(metadata ptr addrspace(10) %5, metadata !21, metadata !DIExpression()), !dbg !36
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !37
  %6 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %6, align 8, !tbaa !22, !invariant.load !17
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !36
  fence syncscope("singlethread") seq_cst
;  @ kernels.jl:159 within `add!`
; ┌ @ abstractarray.jl:321 within `eachindex`
; │┌ @ abstractarray.jl:137 within `axes1`
; ││┌ @ abstractarray.jl:98 within `axes`
; │││┌ @ array.jl:194 within `size`
      %7 = addrspacecast ptr addrspace(10) %1 to ptr addrspace(11), !dbg !39
      %.size_ptr = getelementptr inbounds i8, ptr addrspace(11) %7, i32 16, !dbg !39
      call void @llvm.memcpy.p0.p11.i64(ptr align 8 %.size, ptr addrspace(11) align 8 %.size_ptr, i64 8, i1 false), !dbg !39, !tbaa !51, !alias.scope !52, !noalias !53
; └└└└
; ┌ @ range.jl:917 within `iterate`
; │┌ @ range.jl:688 within `isempty`
; ││┌ @ operators.jl:425 within `>`
; │││┌ @ int.jl:83 within `<`
      %.size.unbox = load i64, ptr %.size, align 8, !dbg !54, !tbaa !65, !alias.scope !67, !noalias !68
      %8 = icmp slt i64 %.size.unbox, 1, !dbg !54
; │└└└
   %9 = xor i1 %8, true, !dbg !63
   br i1 %9, label %L7, label %L6, !dbg !63

L6:                                               ; preds = %top
   br label %L8, !dbg !63

L7:                                               ; preds = %top
   br label %L8, !dbg !63

L8:                                               ; preds = %L7, %L6
   %value_phi = phi i8 [ 1, %L6 ], [ 0, %L7 ]
   %value_phi1 = phi i64 [ 1, %L7 ], [ undef, %L6 ]
   %value_phi2 = phi i64 [ 1, %L7 ], [ undef, %L6 ]
; └
  %10 = trunc i8 %value_phi to i1, !dbg !50
  %11 = xor i1 %10, true, !dbg !50
  %12 = xor i1 %11, true, !dbg !50
  br i1 %12, label %L82, label %L8.L13_crit_edge, !dbg !50

L8.L13_crit_edge:                                 ; preds = %L8
; ┌ @ range.jl:917 within `iterate`
   br label %L13, !dbg !63

L13:                                              ; preds = %L8.L13_crit_edge, %L81
   %value_phi3 = phi i64 [ %value_phi1, %L8.L13_crit_edge ], [ %value_phi35, %L81 ]
   %value_phi4 = phi i64 [ %value_phi2, %L8.L13_crit_edge ], [ %value_phi36, %L81 ]
; └
;  @ kernels.jl:160 within `add!`
; ┌ @ essentials.jl:919 within `getindex`
   br i1 false, label %L29, label %L17, !dbg !69

L17:                                              ; preds = %L13
   %13 = sub i64 %value_phi3, 1, !dbg !69
; │┌ @ essentials.jl:11 within `length`
    %14 = addrspacecast ptr addrspace(10) %3 to ptr addrspace(11), !dbg !73
    %.size_ptr5 = getelementptr inbounds i8, ptr addrspace(11) %14, i32 16, !dbg !73
    call void @llvm.memcpy.p0.p11.i64(ptr align 8 %.size6, ptr addrspace(11) align 8 %.size_ptr5, i64 8, i1 false), !dbg !73, !tbaa !51, !alias.scope !52, !noalias !53
; │└
   %bitcast = load i64, ptr %.size6, align 8, !dbg !69, !tbaa !65, !alias.scope !67, !noalias !68
   %15 = icmp ult i64 %13, %bitcast, !dbg !69
   %16 = xor i1 %15, true, !dbg !69
   br i1 %16, label %L26, label %L25, !dbg !69

L25:                                              ; preds = %L17
   br label %L29, !dbg !69

L26:                                              ; preds = %L17
   %17 = getelementptr inbounds i8, ptr %"new::Tuple40", i32 0, !dbg !69
   store i64 %value_phi3, ptr %17, align 8, !dbg !69, !tbaa !65, !alias.scope !67, !noalias !68
   %18 = addrspacecast ptr %"new::Tuple40" to ptr addrspace(11), !dbg !69
   call swiftcc void @j_throw_boundserror_6574(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %3, ptr addrspace(11) nocapture readonly %18) #7, !dbg !69
   call void @llvm.trap(), !dbg !69
   unreachable, !dbg !69

L29:                                              ; preds = %L25, %L13
; │ @ essentials.jl:920 within `getindex`
   %19 = addrspacecast ptr addrspace(10) %3 to ptr addrspace(11), !dbg !75
   %20 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %19, i32 0, i32 0, !dbg !75
   %memoryref_data = load ptr, ptr addrspace(11) %20, align 8, !dbg !75, !tbaa !76, !alias.scope !79, !noalias !80
   %21 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %19, i32 0, i32 1, !dbg !75
   %memoryref_mem = load ptr addrspace(10), ptr addrspace(11) %21, align 8, !dbg !75, !tbaa !76, !alias.scope !79, !noalias !80, !dereferenceable_or_null !81, !align !35
   %22 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data, 0, !dbg !75
   %.ref = insertvalue { ptr, ptr addrspace(10) } %22, ptr addrspace(10) %memoryref_mem, 1, !dbg !75
   %memoryref_offset = sub i64 %value_phi3, 1, !dbg !75
   %memoryref_byteoffset = mul i64 %memoryref_offset, 4, !dbg !75
   %memoryref_data_byteoffset = getelementptr i8, ptr %memoryref_data, i64 %memoryref_byteoffset, !dbg !75
   %23 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset, 0, !dbg !75
   %memory_ref = insertvalue { ptr, ptr addrspace(10) } %23, ptr addrspace(10) %memoryref_mem, 1, !dbg !75
   %24 = addrspacecast ptr addrspace(10) %memoryref_mem to ptr addrspace(11), !dbg !75
   %25 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %24, i32 0, i32 0, !dbg !75
   %memory_len = load i64, ptr addrspace(11) %25, align 8, !dbg !75, !tbaa !82, !range !84, !alias.scope !79, !noalias !80
   %26 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem, ptr %memoryref_data), !dbg !75
   %memoryref_data7 = getelementptr inbounds i8, ptr addrspace(13) %26, i64 %memoryref_byteoffset, !dbg !75
   %27 = load float, ptr addrspace(13) %memoryref_data7, align 4, !dbg !75, !tbaa !85, !alias.scope !88, !noalias !89
   br label %L33, !dbg !75

L33:                                              ; preds = %L29
; │ @ essentials.jl:919 within `getindex`
   br i1 false, label %L47, label %L35, !dbg !69

L35:                                              ; preds = %L33
   %28 = sub i64 %value_phi3, 1, !dbg !69
; │┌ @ essentials.jl:11 within `length`
    %29 = addrspacecast ptr addrspace(10) %5 to ptr addrspace(11), !dbg !73
    %.size_ptr8 = getelementptr inbounds i8, ptr addrspace(11) %29, i32 16, !dbg !73
    call void @llvm.memcpy.p0.p11.i64(ptr align 8 %.size9, ptr addrspace(11) align 8 %.size_ptr8, i64 8, i1 false), !dbg !73, !tbaa !51, !alias.scope !52, !noalias !53
; │└
   %bitcast10 = load i64, ptr %.size9, align 8, !dbg !69, !tbaa !65, !alias.scope !67, !noalias !68
   %30 = icmp ult i64 %28, %bitcast10, !dbg !69
   %31 = xor i1 %30, true, !dbg !69
   br i1 %31, label %L44, label %L43, !dbg !69

L43:                                              ; preds = %L35
   br label %L47, !dbg !69

L44:                                              ; preds = %L35
   %32 = getelementptr inbounds i8, ptr %"new::Tuple38", i32 0, !dbg !69
   store i64 %value_phi3, ptr %32, align 8, !dbg !69, !tbaa !65, !alias.scope !67, !noalias !68
   %33 = addrspacecast ptr %"new::Tuple38" to ptr addrspace(11), !dbg !69
   call swiftcc void @j_throw_boundserror_6574(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %5, ptr addrspace(11) nocapture readonly %33) #7, !dbg !69
   call void @llvm.trap(), !dbg !69
   unreachable, !dbg !69

L47:                                              ; preds = %L43, %L33
; │ @ essentials.jl:920 within `getindex`
   %34 = addrspacecast ptr addrspace(10) %5 to ptr addrspace(11), !dbg !75
   %35 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %34, i32 0, i32 0, !dbg !75
   %memoryref_data12 = load ptr, ptr addrspace(11) %35, align 8, !dbg !75, !tbaa !76, !alias.scope !79, !noalias !80
   %36 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %34, i32 0, i32 1, !dbg !75
   %memoryref_mem18 = load ptr addrspace(10), ptr addrspace(11) %36, align 8, !dbg !75, !tbaa !76, !alias.scope !79, !noalias !80, !dereferenceable_or_null !81, !align !35
   %37 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data12, 0, !dbg !75
   %.ref11 = insertvalue { ptr, ptr addrspace(10) } %37, ptr addrspace(10) %memoryref_mem18, 1, !dbg !75
   %memoryref_offset14 = sub i64 %value_phi3, 1, !dbg !75
   %memoryref_byteoffset15 = mul i64 %memoryref_offset14, 4, !dbg !75
   %memoryref_data_byteoffset16 = getelementptr i8, ptr %memoryref_data12, i64 %memoryref_byteoffset15, !dbg !75
   %38 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset16, 0, !dbg !75
   %memory_ref17 = insertvalue { ptr, ptr addrspace(10) } %38, ptr addrspace(10) %memoryref_mem18, 1, !dbg !75
   %39 = addrspacecast ptr addrspace(10) %memoryref_mem18 to ptr addrspace(11), !dbg !75
   %40 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %39, i32 0, i32 0, !dbg !75
   %memory_len19 = load i64, ptr addrspace(11) %40, align 8, !dbg !75, !tbaa !82, !range !84, !alias.scope !79, !noalias !80
   %41 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem18, ptr %memoryref_data12), !dbg !75
   %memoryref_data20 = getelementptr inbounds i8, ptr addrspace(13) %41, i64 %memoryref_byteoffset15, !dbg !75
   %42 = load float, ptr addrspace(13) %memoryref_data20, align 4, !dbg !75, !tbaa !85, !alias.scope !88, !noalias !89
   br label %L51, !dbg !75

L51:                                              ; preds = %L47
; └
; ┌ @ float.jl:495 within `+`
   %43 = fadd float %27, %42, !dbg !90
; └
; ┌ @ array.jl:986 within `setindex!`
; │┌ @ array.jl:990 within `_setindex!`
    br i1 false, label %L66, label %L54, !dbg !93

L54:                                              ; preds = %L51
; ││┌ @ int.jl:86 within `-`
     %44 = sub i64 %value_phi3, 1, !dbg !97
; ││└
; ││┌ @ essentials.jl:11 within `length`
     %45 = addrspacecast ptr addrspace(10) %1 to ptr addrspace(11), !dbg !99
     %.size_ptr21 = getelementptr inbounds i8, ptr addrspace(11) %45, i32 16, !dbg !99
     call void @llvm.memcpy.p0.p11.i64(ptr align 8 %.size22, ptr addrspace(11) align 8 %.size_ptr21, i64 8, i1 false), !dbg !99, !tbaa !51, !alias.scope !52, !noalias !53
; ││└
; ││┌ @ int.jl:560 within `rem`
     %bitcast23 = load i64, ptr %.size22, align 8, !dbg !100, !tbaa !65, !alias.scope !67, !noalias !68
; ││└
; ││┌ @ int.jl:519 within `<`
     %46 = icmp ult i64 %44, %bitcast23, !dbg !102
; ││└
    %47 = xor i1 %46, true, !dbg !93
    br i1 %47, label %L63, label %L62, !dbg !93

L62:                                              ; preds = %L54
    br label %L66, !dbg !93

L63:                                              ; preds = %L54
    %48 = getelementptr inbounds i8, ptr %"new::Tuple", i32 0, !dbg !93
    store i64 %value_phi3, ptr %48, align 8, !dbg !93, !tbaa !65, !alias.scope !67, !noalias !68
    %49 = addrspacecast ptr %"new::Tuple" to ptr addrspace(11), !dbg !93
    call swiftcc void @j_throw_boundserror_6574(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %1, ptr addrspace(11) nocapture readonly %49) #7, !dbg !93
    call void @llvm.trap(), !dbg !93
    unreachable, !dbg !93

L66:                                              ; preds = %L62, %L51
; ││ @ array.jl:991 within `_setindex!`
; ││┌ @ Base_compiler.jl:54 within `getproperty`
     %50 = addrspacecast ptr addrspace(10) %1 to ptr addrspace(11), !dbg !103
     %51 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %50, i32 0, i32 0, !dbg !103
     %memoryref_data25 = load ptr, ptr addrspace(11) %51, align 8, !dbg !103, !tbaa !76, !alias.scope !79, !noalias !80
     %52 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %50, i32 0, i32 1, !dbg !103
     %memoryref_mem31 = load ptr addrspace(10), ptr addrspace(11) %52, align 8, !dbg !103, !tbaa !76, !alias.scope !79, !noalias !80, !dereferenceable_or_null !81, !align !35
     %53 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data25, 0, !dbg !103
     %.ref24 = insertvalue { ptr, ptr addrspace(10) } %53, ptr addrspace(10) %memoryref_mem31, 1, !dbg !103
; ││└
    %memoryref_offset27 = sub i64 %value_phi3, 1, !dbg !106
    %memoryref_byteoffset28 = mul i64 %memoryref_offset27, 4, !dbg !106
    %memoryref_data_byteoffset29 = getelementptr i8, ptr %memoryref_data25, i64 %memoryref_byteoffset28, !dbg !106
    %54 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset29, 0, !dbg !106
    %memory_ref30 = insertvalue { ptr, ptr addrspace(10) } %54, ptr addrspace(10) %memoryref_mem31, 1, !dbg !106
    %55 = addrspacecast ptr addrspace(10) %memoryref_mem31 to ptr addrspace(11), !dbg !106
    %56 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %55, i32 0, i32 0, !dbg !106
    %memory_len32 = load i64, ptr addrspace(11) %56, align 8, !dbg !106, !tbaa !82, !range !84, !alias.scope !79, !noalias !80
    %57 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem31, ptr %memoryref_data25), !dbg !106
    %memoryref_data33 = getelementptr inbounds i8, ptr addrspace(13) %57, i64 %memoryref_byteoffset28, !dbg !106
    store float %43, ptr addrspace(13) %memoryref_data33, align 4, !dbg !106, !tbaa !85, !alias.scope !88, !noalias !89
; ││ @ array.jl:992 within `_setindex!`
    br label %L70, !dbg !107

L70:                                              ; preds = %L66
; │└
   br label %L71, !dbg !95

L71:                                              ; preds = %L70
; └
;  @ kernels.jl:161 within `add!`
; ┌ @ range.jl:921 within `iterate`
; │┌ @ promotion.jl:637 within `==`
    %.size.unbox34 = load i64, ptr %.size, align 8, !dbg !108, !tbaa !65, !alias.scope !67, !noalias !68
    %58 = icmp eq i64 %value_phi4, %.size.unbox34, !dbg !108
; │└
   %59 = xor i1 %58, true, !dbg !111
   br i1 %59, label %L74, label %L73, !dbg !111

L73:                                              ; preds = %L71
   br label %L76, !dbg !111

L74:                                              ; preds = %L71
; │ @ range.jl:922 within `iterate`
; │┌ @ int.jl:87 within `+`
    %60 = add i64 %value_phi4, 1, !dbg !113
; │└
; │ @ range.jl:921 within `iterate`
   br label %L76, !dbg !111

L76:                                              ; preds = %L74, %L73
   %value_phi35 = phi i64 [ %60, %L74 ], [ undef, %L73 ]
   %value_phi36 = phi i64 [ %60, %L74 ], [ undef, %L73 ]
   %value_phi37 = phi i8 [ 1, %L73 ], [ 0, %L74 ]
; └
  %61 = trunc i8 %value_phi37 to i1, !dbg !112
  %62 = xor i1 %61, true, !dbg !112
  %63 = xor i1 %62, true, !dbg !112
  br i1 %63, label %L82, label %L81, !dbg !112

L81:                                              ; preds = %L76
;  @ kernels.jl:159 within `add!`
; ┌ @ range.jl:917 within `iterate`
   br label %L13, !dbg !63

L82:                                              ; preds = %L76, %L8
; └
;  @ kernels.jl:161 within `add!`
  %jl_nothing = load ptr, ptr @jl_nothing, align 8, !dbg !112, !tbaa !22, !invariant.load !17, !alias.scope !26, !noalias !29, !nonnull !17
  %64 = addrspacecast ptr %jl_nothing to ptr addrspace(10), !dbg !112
  ret ptr addrspace(10) %64, !dbg !112

after_noret:                                      ; No predecessors!
;  @ kernels.jl:160 within `add!`
; ┌ @ array.jl:986 within `setindex!`
; │┌ @ array.jl:990 within `_setindex!`
    call void @llvm.trap(), !dbg !93
    unreachable, !dbg !93

after_noret39:                                    ; No predecessors!
; └└
; ┌ @ essentials.jl:919 within `getindex`
   call void @llvm.trap(), !dbg !69
   unreachable, !dbg !69

after_noret41:                                    ; No predecessors!
   call void @llvm.trap(), !dbg !69
   unreachable, !dbg !69
; └
}

declare ptr @julia.get_pgcstack()

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

; Function Attrs: memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @julia.safepoint(ptr) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p11.i64(ptr noalias nocapture writeonly, ptr addrspace(11) noalias nocapture readonly, i64, i1 immarg) #3

; Function Attrs: norecurse nosync nounwind speculatable willreturn memory(none)
declare noundef nonnull ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) nocapture noundef nonnull readnone, ptr noundef nonnull readnone) #4

; Function Signature: throw_boundserror(Array{Float32, 1}, Tuple{Int64})
; Function Attrs: noreturn
declare swiftcc void @j_throw_boundserror_6574(ptr nonnull swiftself, ptr addrspace(10), ptr addrspace(11) nocapture readonly) #5

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #6

attributes #0 = { "frame-pointer"="all" "julia.fsig"="add!(Array{Float32, 1}, Array{Float32, 1}, Array{Float32, 1})" "probe-stack"="inline-asm" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { norecurse nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { noreturn "frame-pointer"="all" "julia.fsig"="throw_boundserror(Array{Float32, 1}, Tuple{Int64})" "probe-stack"="inline-asm" }
attributes #6 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #7 = { noreturn }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 2, !"Dwarf Version", i32 4}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !3, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!3 = !DIFile(filename: "julia", directory: ".")
!4 = distinct !DISubprogram(name: "add!", linkageName: "japi1_add!_6573", scope: null, file: !5, line: 158, type: !6, scopeLine: 158, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !14)
!5 = !DIFile(filename: "kernels.jl", directory: ".")
!6 = !DISubroutineType(types: !7)
!7 = !{!8, !8, !12, !13}
!8 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !9, size: 64, align: 64)
!9 = !DICompositeType(tag: DW_TAG_structure_type, name: "jl_value_t", file: !10, line: 71, align: 64, elements: !11)
!10 = !DIFile(filename: "julia.h", directory: "")
!11 = !{!8}
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !8, size: 64, align: 64)
!13 = !DIBasicType(name: "Int32", size: 32, encoding: DW_ATE_unsigned)
!14 = !{!15, !18, !20, !21}
!15 = !DILocalVariable(name: "#self#", arg: 1, scope: !4, file: !5, line: 158, type: !16)
!16 = !DICompositeType(tag: DW_TAG_structure_type, name: "#add!", align: 8, elements: !17, runtimeLang: DW_LANG_Julia, identifier: "140347869820880")
!17 = !{}
!18 = !DILocalVariable(name: "c", arg: 2, scope: !4, file: !5, line: 158, type: !19)
!19 = !DIDerivedType(tag: DW_TAG_typedef, name: "Array", baseType: !8)
!20 = !DILocalVariable(name: "a", arg: 3, scope: !4, file: !5, line: 158, type: !19)
!21 = !DILocalVariable(name: "b", arg: 4, scope: !4, file: !5, line: 158, type: !19)
!22 = !{!23, !23, i64 0, i64 1}
!23 = !{!"jtbaa_const", !24, i64 0}
!24 = !{!"jtbaa", !25, i64 0}
!25 = !{!"jtbaa"}
!26 = !{!27}
!27 = !{!"jnoalias_const", !28}
!28 = !{!"jnoalias"}
!29 = !{!30, !31, !32, !33}
!30 = !{!"jnoalias_gcframe", !28}
!31 = !{!"jnoalias_stack", !28}
!32 = !{!"jnoalias_data", !28}
!33 = !{!"jnoalias_typemd", !28}
!34 = !{i64 24}
!35 = !{i64 8}
!36 = !DILocation(line: 158, scope: !4)
!37 = !{!38, !38, i64 0}
!38 = !{!"jtbaa_gcframe", !24, i64 0}
!39 = !DILocation(line: 194, scope: !40, inlinedAt: !43)
!40 = distinct !DISubprogram(name: "size;", linkageName: "size", scope: !41, file: !41, type: !42, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!41 = !DIFile(filename: "array.jl", directory: ".")
!42 = !DISubroutineType(types: !17)
!43 = !DILocation(line: 98, scope: !44, inlinedAt: !46)
!44 = distinct !DISubprogram(name: "axes;", linkageName: "axes", scope: !45, file: !45, type: !42, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!45 = !DIFile(filename: "abstractarray.jl", directory: ".")
!46 = !DILocation(line: 137, scope: !47, inlinedAt: !48)
!47 = distinct !DISubprogram(name: "axes1;", linkageName: "axes1", scope: !45, file: !45, type: !42, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!48 = !DILocation(line: 321, scope: !49, inlinedAt: !50)
!49 = distinct !DISubprogram(name: "eachindex;", linkageName: "eachindex", scope: !45, file: !45, type: !42, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!50 = !DILocation(line: 159, scope: !4)
!51 = !{!24, !24, i64 0}
!52 = !{!33, !31}
!53 = !{!30, !32, !27}
!54 = !DILocation(line: 83, scope: !55, inlinedAt: !57)
!55 = distinct !DISubprogram(name: "<;", linkageName: "<", scope: !56, file: !56, type: !42, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!56 = !DIFile(filename: "int.jl", directory: ".")
!57 = !DILocation(line: 425, scope: !58, inlinedAt: !60)
!58 = distinct !DISubprogram(name: ">;", linkageName: ">", scope: !59, file: !59, type: !42, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!59 = !DIFile(filename: "operators.jl", directory: ".")
!60 = !DILocation(line: 688, scope: !61, inlinedAt: !63)
!61 = distinct !DISubprogram(name: "isempty;", linkageName: "isempty", scope: !62, file: !62, type: !42, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!62 = !DIFile(filename: "range.jl", directory: ".")
!63 = !DILocation(line: 917, scope: !64, inlinedAt: !50)
!64 = distinct !DISubprogram(name: "iterate;", linkageName: "iterate", scope: !62, file: !62, type: !42, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!65 = !{!66, !66, i64 0}
!66 = !{!"jtbaa_stack", !24, i64 0}
!67 = !{!31}
!68 = !{!30, !32, !33, !27}
!69 = !DILocation(line: 919, scope: !70, inlinedAt: !72)
!70 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !71, file: !71, type: !42, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!71 = !DIFile(filename: "essentials.jl", directory: ".")
!72 = !DILocation(line: 160, scope: !4)
!73 = !DILocation(line: 11, scope: !74, inlinedAt: !69)
!74 = distinct !DISubprogram(name: "length;", linkageName: "length", scope: !71, file: !71, type: !42, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!75 = !DILocation(line: 920, scope: !70, inlinedAt: !72)
!76 = !{!77, !77, i64 0}
!77 = !{!"jtbaa_arrayptr", !78, i64 0}
!78 = !{!"jtbaa_array", !24, i64 0}
!79 = !{!33}
!80 = !{!30, !31, !32, !27}
!81 = !{i64 16}
!82 = !{!83, !83, i64 0}
!83 = !{!"jtbaa_memorylen", !78, i64 0}
!84 = !{i64 0, i64 2305843009213693951}
!85 = !{!86, !86, i64 0}
!86 = !{!"jtbaa_arraybuf", !87, i64 0}
!87 = !{!"jtbaa_data", !24, i64 0}
!88 = !{!32}
!89 = !{!30, !31, !33, !27}
!90 = !DILocation(line: 495, scope: !91, inlinedAt: !72)
!91 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !92, file: !92, type: !42, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!92 = !DIFile(filename: "float.jl", directory: ".")
!93 = !DILocation(line: 990, scope: !94, inlinedAt: !95)
!94 = distinct !DISubprogram(name: "_setindex!;", linkageName: "_setindex!", scope: !41, file: !41, type: !42, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!95 = !DILocation(line: 986, scope: !96, inlinedAt: !72)
!96 = distinct !DISubprogram(name: "setindex!;", linkageName: "setindex!", scope: !41, file: !41, type: !42, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!97 = !DILocation(line: 86, scope: !98, inlinedAt: !93)
!98 = distinct !DISubprogram(name: "-;", linkageName: "-", scope: !56, file: !56, type: !42, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!99 = !DILocation(line: 11, scope: !74, inlinedAt: !93)
!100 = !DILocation(line: 560, scope: !101, inlinedAt: !93)
!101 = distinct !DISubprogram(name: "rem;", linkageName: "rem", scope: !56, file: !56, type: !42, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!102 = !DILocation(line: 519, scope: !55, inlinedAt: !93)
!103 = !DILocation(line: 54, scope: !104, inlinedAt: !106)
!104 = distinct !DISubprogram(name: "getproperty;", linkageName: "getproperty", scope: !105, file: !105, type: !42, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!105 = !DIFile(filename: "Base_compiler.jl", directory: ".")
!106 = !DILocation(line: 991, scope: !94, inlinedAt: !95)
!107 = !DILocation(line: 992, scope: !94, inlinedAt: !95)
!108 = !DILocation(line: 637, scope: !109, inlinedAt: !111)
!109 = distinct !DISubprogram(name: "==;", linkageName: "==", scope: !110, file: !110, type: !42, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!110 = !DIFile(filename: "promotion.jl", directory: ".")
!111 = !DILocation(line: 921, scope: !64, inlinedAt: !112)
!112 = !DILocation(line: 161, scope: !4)
!113 = !DILocation(line: 87, scope: !114, inlinedAt: !115)
!114 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !56, file: !56, type: !42, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!115 = !DILocation(line: 922, scope: !64, inlinedAt: !112)
