; ModuleID = 'insertion_sort!'
source_filename = "insertion_sort!"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"

@jl_nothing = external constant ptr

; Function Signature: insertion_sort!(Array{Int64, 1})
;  @ kernels.jl:137 within `insertion_sort!`
define swiftcc void @"julia_insertion_sort!_6055"(ptr nonnull swiftself %pgcstack_arg, ptr addrspace(10) noundef nonnull align 8 dereferenceable(24) %"x::Array") #0 !dbg !4 {
top:
  %"x::Array.size" = alloca i64, align 8
  %"x::Array.size8" = alloca i64, align 8
  %"x::Array.size11" = alloca i64, align 8
  %"x::Array.size24" = alloca i64, align 8
  %"x::Array.size37" = alloca i64, align 8
  %"x::Array.size50" = alloca i64, align 8
  %"x::Array.size63" = alloca i64, align 8
  %"new::Tuple" = alloca [1 x i64], align 8
  %"new::Tuple75" = alloca [1 x i64], align 8
  %"new::Tuple77" = alloca [1 x i64], align 8
  %"new::Tuple79" = alloca [1 x i64], align 8
  %"new::Tuple84" = alloca [1 x i64], align 8
  %"new::Tuple86" = alloca [1 x i64], align 8
  %pgcstack = call ptr @julia.get_pgcstack()
  call void @llvm.dbg.declare(metadata ptr addrspace(10) %"x::Array", metadata !18, metadata !DIExpression()), !dbg !19
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !20
  %0 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %0, align 8, !tbaa !24, !invariant.load !9
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !19
  fence syncscope("singlethread") seq_cst
;  @ kernels.jl:138 within `insertion_sort!`
; ┌ @ essentials.jl:11 within `length`
   %1 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !26
   %"x::Array.size_ptr" = getelementptr inbounds i8, ptr addrspace(11) %1, i32 16, !dbg !26
   call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size", ptr addrspace(11) align 8 %"x::Array.size_ptr", i64 8, i1 false), !dbg !26, !tbaa !31, !alias.scope !32, !noalias !36
; └
; ┌ @ range.jl:5 within `Colon`
; │┌ @ range.jl:415 within `UnitRange`
; ││┌ @ range.jl:426 within `unitrange_last`
; │││┌ @ operators.jl:472 within `>=`
; ││││┌ @ int.jl:520 within `<=`
       %"x::Array.size.unbox" = load i64, ptr %"x::Array.size", align 8, !dbg !40, !tbaa !53, !alias.scope !55, !noalias !56
       %2 = icmp sle i64 2, %"x::Array.size.unbox", !dbg !40
; │││└└
     %3 = xor i1 %2, true, !dbg !46
     br i1 %3, label %L7, label %L6, !dbg !46

L6:                                               ; preds = %top
     %4 = icmp ne ptr %"x::Array.size", null
     br i1 %4, label %guard_pass, label %guard_exit

L7:                                               ; preds = %top
; └└└
;  @ kernels.jl:140 within `insertion_sort!`
; ┌ @ essentials.jl:919 within `getindex`
   br label %L8, !dbg !57

L8:                                               ; preds = %L7, %guard_exit89
   %value_phi = phi i64 [ %guard_res91, %guard_exit89 ], [ 1, %L7 ]
; └
;  @ kernels.jl:138 within `insertion_sort!`
; ┌ @ range.jl:5 within `Colon`
; │┌ @ range.jl:415 within `UnitRange`
    br label %L10, !dbg !49

L10:                                              ; preds = %L8
    br label %L11, !dbg !49

L11:                                              ; preds = %L10
; └└
; ┌ @ range.jl:917 within `iterate`
; │┌ @ range.jl:688 within `isempty`
; ││┌ @ operators.jl:425 within `>`
; │││┌ @ int.jl:83 within `<`
      %5 = icmp slt i64 %value_phi, 2, !dbg !60
; │└└└
   %6 = xor i1 %5, true, !dbg !66
   br i1 %6, label %L14, label %L13, !dbg !66

L13:                                              ; preds = %L11
   br label %L15, !dbg !66

L14:                                              ; preds = %L11
   br label %L15, !dbg !66

L15:                                              ; preds = %L14, %L13
   %value_phi1 = phi i8 [ 1, %L13 ], [ 0, %L14 ]
   %value_phi2 = phi i64 [ 2, %L14 ], [ undef, %L13 ]
   %value_phi3 = phi i64 [ 2, %L14 ], [ undef, %L13 ]
; └
  %7 = trunc i8 %value_phi1 to i1, !dbg !30
  %8 = xor i1 %7, true, !dbg !30
  %9 = xor i1 %8, true, !dbg !30
  br i1 %9, label %L153, label %L15.L20_crit_edge, !dbg !30

L15.L20_crit_edge:                                ; preds = %L15
; ┌ @ range.jl:917 within `iterate`
   br label %L20, !dbg !66

L20:                                              ; preds = %L15.L20_crit_edge, %L152
   %value_phi4 = phi i64 [ %value_phi2, %L15.L20_crit_edge ], [ %value_phi81, %L152 ]
   %value_phi5 = phi i64 [ %value_phi3, %L15.L20_crit_edge ], [ %value_phi82, %L152 ]
   br label %L22, !dbg !66

L22:                                              ; preds = %L140, %L20
   %value_phi6 = phi i64 [ %value_phi4, %L20 ], [ %105, %L140 ]
; └
;  @ kernels.jl:140 within `insertion_sort!`
; ┌ @ operators.jl:425 within `>`
; │┌ @ int.jl:83 within `<`
    %10 = icmp slt i64 1, %value_phi6, !dbg !68
; └└
  %11 = xor i1 %10, true, !dbg !59
  br i1 %11, label %L142, label %L25, !dbg !59

L25:                                              ; preds = %L22
; ┌ @ int.jl:86 within `-`
   %12 = sub i64 %value_phi6, 1, !dbg !70
; └
; ┌ @ essentials.jl:919 within `getindex`
   br i1 false, label %L40, label %L28, !dbg !57

L28:                                              ; preds = %L25
   %13 = sub i64 %12, 1, !dbg !57
; │┌ @ essentials.jl:11 within `length`
    %14 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !72
    %"x::Array.size_ptr7" = getelementptr inbounds i8, ptr addrspace(11) %14, i32 16, !dbg !72
    call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size8", ptr addrspace(11) align 8 %"x::Array.size_ptr7", i64 8, i1 false), !dbg !72, !tbaa !31, !alias.scope !32, !noalias !36
; │└
   %bitcast = load i64, ptr %"x::Array.size8", align 8, !dbg !57, !tbaa !53, !alias.scope !55, !noalias !56
   %15 = icmp ult i64 %13, %bitcast, !dbg !57
   %16 = xor i1 %15, true, !dbg !57
   br i1 %16, label %L37, label %L36, !dbg !57

L36:                                              ; preds = %L28
   br label %L40, !dbg !57

L37:                                              ; preds = %L28
   %17 = getelementptr inbounds i8, ptr %"new::Tuple86", i32 0, !dbg !57
   store i64 %12, ptr %17, align 8, !dbg !57, !tbaa !53, !alias.scope !55, !noalias !56
   %18 = addrspacecast ptr %"new::Tuple86" to ptr addrspace(11), !dbg !57
   call swiftcc void @j_throw_boundserror_6057(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"x::Array", ptr addrspace(11) nocapture readonly %18) #8, !dbg !57
   call void @llvm.trap(), !dbg !57
   unreachable, !dbg !57

L40:                                              ; preds = %L36, %L25
; │ @ essentials.jl:920 within `getindex`
   %19 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !73
   %20 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %19, i32 0, i32 0, !dbg !73
   %memoryref_data = load ptr, ptr addrspace(11) %20, align 8, !dbg !73, !tbaa !74, !alias.scope !77, !noalias !78
   %21 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %19, i32 0, i32 1, !dbg !73
   %memoryref_mem = load ptr addrspace(10), ptr addrspace(11) %21, align 8, !dbg !73, !tbaa !74, !alias.scope !77, !noalias !78, !dereferenceable_or_null !79, !align !80
   %22 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data, 0, !dbg !73
   %"x::Array.ref" = insertvalue { ptr, ptr addrspace(10) } %22, ptr addrspace(10) %memoryref_mem, 1, !dbg !73
   %memoryref_offset = sub i64 %12, 1, !dbg !73
   %memoryref_byteoffset = mul i64 %memoryref_offset, 8, !dbg !73
   %memoryref_data_byteoffset = getelementptr i8, ptr %memoryref_data, i64 %memoryref_byteoffset, !dbg !73
   %23 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset, 0, !dbg !73
   %memory_ref = insertvalue { ptr, ptr addrspace(10) } %23, ptr addrspace(10) %memoryref_mem, 1, !dbg !73
   %24 = addrspacecast ptr addrspace(10) %memoryref_mem to ptr addrspace(11), !dbg !73
   %25 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %24, i32 0, i32 0, !dbg !73
   %memory_len = load i64, ptr addrspace(11) %25, align 8, !dbg !73, !tbaa !81, !range !83, !alias.scope !77, !noalias !78
   %26 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem, ptr %memoryref_data), !dbg !73
   %memoryref_data9 = getelementptr inbounds i8, ptr addrspace(13) %26, i64 %memoryref_byteoffset, !dbg !73
   %27 = load i64, ptr addrspace(13) %memoryref_data9, align 8, !dbg !73, !tbaa !84, !alias.scope !87, !noalias !88
   br label %L44, !dbg !73

L44:                                              ; preds = %L40
; │ @ essentials.jl:919 within `getindex`
   br i1 false, label %L58, label %L46, !dbg !57

L46:                                              ; preds = %L44
   %28 = sub i64 %value_phi6, 1, !dbg !57
; │┌ @ essentials.jl:11 within `length`
    %29 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !72
    %"x::Array.size_ptr10" = getelementptr inbounds i8, ptr addrspace(11) %29, i32 16, !dbg !72
    call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size11", ptr addrspace(11) align 8 %"x::Array.size_ptr10", i64 8, i1 false), !dbg !72, !tbaa !31, !alias.scope !32, !noalias !36
; │└
   %bitcast12 = load i64, ptr %"x::Array.size11", align 8, !dbg !57, !tbaa !53, !alias.scope !55, !noalias !56
   %30 = icmp ult i64 %28, %bitcast12, !dbg !57
   %31 = xor i1 %30, true, !dbg !57
   br i1 %31, label %L55, label %L54, !dbg !57

L54:                                              ; preds = %L46
   br label %L58, !dbg !57

L55:                                              ; preds = %L46
   %32 = getelementptr inbounds i8, ptr %"new::Tuple84", i32 0, !dbg !57
   store i64 %value_phi6, ptr %32, align 8, !dbg !57, !tbaa !53, !alias.scope !55, !noalias !56
   %33 = addrspacecast ptr %"new::Tuple84" to ptr addrspace(11), !dbg !57
   call swiftcc void @j_throw_boundserror_6057(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"x::Array", ptr addrspace(11) nocapture readonly %33) #8, !dbg !57
   call void @llvm.trap(), !dbg !57
   unreachable, !dbg !57

L58:                                              ; preds = %L54, %L44
; │ @ essentials.jl:920 within `getindex`
   %34 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !73
   %35 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %34, i32 0, i32 0, !dbg !73
   %memoryref_data14 = load ptr, ptr addrspace(11) %35, align 8, !dbg !73, !tbaa !74, !alias.scope !77, !noalias !78
   %36 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %34, i32 0, i32 1, !dbg !73
   %memoryref_mem20 = load ptr addrspace(10), ptr addrspace(11) %36, align 8, !dbg !73, !tbaa !74, !alias.scope !77, !noalias !78, !dereferenceable_or_null !79, !align !80
   %37 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data14, 0, !dbg !73
   %"x::Array.ref13" = insertvalue { ptr, ptr addrspace(10) } %37, ptr addrspace(10) %memoryref_mem20, 1, !dbg !73
   %memoryref_offset16 = sub i64 %value_phi6, 1, !dbg !73
   %memoryref_byteoffset17 = mul i64 %memoryref_offset16, 8, !dbg !73
   %memoryref_data_byteoffset18 = getelementptr i8, ptr %memoryref_data14, i64 %memoryref_byteoffset17, !dbg !73
   %38 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset18, 0, !dbg !73
   %memory_ref19 = insertvalue { ptr, ptr addrspace(10) } %38, ptr addrspace(10) %memoryref_mem20, 1, !dbg !73
   %39 = addrspacecast ptr addrspace(10) %memoryref_mem20 to ptr addrspace(11), !dbg !73
   %40 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %39, i32 0, i32 0, !dbg !73
   %memory_len21 = load i64, ptr addrspace(11) %40, align 8, !dbg !73, !tbaa !81, !range !83, !alias.scope !77, !noalias !78
   %41 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem20, ptr %memoryref_data14), !dbg !73
   %memoryref_data22 = getelementptr inbounds i8, ptr addrspace(13) %41, i64 %memoryref_byteoffset17, !dbg !73
   %42 = load i64, ptr addrspace(13) %memoryref_data22, align 8, !dbg !73, !tbaa !84, !alias.scope !87, !noalias !88
   br label %L62, !dbg !73

L62:                                              ; preds = %L58
; └
; ┌ @ operators.jl:425 within `>`
; │┌ @ int.jl:83 within `<`
    %43 = icmp slt i64 %42, %27, !dbg !68
; └└
  %44 = xor i1 %43, true, !dbg !59
  br i1 %44, label %L142, label %L64, !dbg !59

L64:                                              ; preds = %L62
;  @ kernels.jl:141 within `insertion_sort!`
; ┌ @ essentials.jl:919 within `getindex`
   br i1 false, label %L78, label %L66, !dbg !89

L66:                                              ; preds = %L64
   %45 = sub i64 %value_phi6, 1, !dbg !89
; │┌ @ essentials.jl:11 within `length`
    %46 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !91
    %"x::Array.size_ptr23" = getelementptr inbounds i8, ptr addrspace(11) %46, i32 16, !dbg !91
    call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size24", ptr addrspace(11) align 8 %"x::Array.size_ptr23", i64 8, i1 false), !dbg !91, !tbaa !31, !alias.scope !32, !noalias !36
; │└
   %bitcast25 = load i64, ptr %"x::Array.size24", align 8, !dbg !89, !tbaa !53, !alias.scope !55, !noalias !56
   %47 = icmp ult i64 %45, %bitcast25, !dbg !89
   %48 = xor i1 %47, true, !dbg !89
   br i1 %48, label %L75, label %L74, !dbg !89

L74:                                              ; preds = %L66
   br label %L78, !dbg !89

L75:                                              ; preds = %L66
   %49 = getelementptr inbounds i8, ptr %"new::Tuple79", i32 0, !dbg !89
   store i64 %value_phi6, ptr %49, align 8, !dbg !89, !tbaa !53, !alias.scope !55, !noalias !56
   %50 = addrspacecast ptr %"new::Tuple79" to ptr addrspace(11), !dbg !89
   call swiftcc void @j_throw_boundserror_6057(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"x::Array", ptr addrspace(11) nocapture readonly %50) #8, !dbg !89
   call void @llvm.trap(), !dbg !89
   unreachable, !dbg !89

L78:                                              ; preds = %L74, %L64
; │ @ essentials.jl:920 within `getindex`
   %51 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !92
   %52 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %51, i32 0, i32 0, !dbg !92
   %memoryref_data27 = load ptr, ptr addrspace(11) %52, align 8, !dbg !92, !tbaa !74, !alias.scope !77, !noalias !78
   %53 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %51, i32 0, i32 1, !dbg !92
   %memoryref_mem33 = load ptr addrspace(10), ptr addrspace(11) %53, align 8, !dbg !92, !tbaa !74, !alias.scope !77, !noalias !78, !dereferenceable_or_null !79, !align !80
   %54 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data27, 0, !dbg !92
   %"x::Array.ref26" = insertvalue { ptr, ptr addrspace(10) } %54, ptr addrspace(10) %memoryref_mem33, 1, !dbg !92
   %memoryref_offset29 = sub i64 %value_phi6, 1, !dbg !92
   %memoryref_byteoffset30 = mul i64 %memoryref_offset29, 8, !dbg !92
   %memoryref_data_byteoffset31 = getelementptr i8, ptr %memoryref_data27, i64 %memoryref_byteoffset30, !dbg !92
   %55 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset31, 0, !dbg !92
   %memory_ref32 = insertvalue { ptr, ptr addrspace(10) } %55, ptr addrspace(10) %memoryref_mem33, 1, !dbg !92
   %56 = addrspacecast ptr addrspace(10) %memoryref_mem33 to ptr addrspace(11), !dbg !92
   %57 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %56, i32 0, i32 0, !dbg !92
   %memory_len34 = load i64, ptr addrspace(11) %57, align 8, !dbg !92, !tbaa !81, !range !83, !alias.scope !77, !noalias !78
   %58 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem33, ptr %memoryref_data27), !dbg !92
   %memoryref_data35 = getelementptr inbounds i8, ptr addrspace(13) %58, i64 %memoryref_byteoffset30, !dbg !92
   %59 = load i64, ptr addrspace(13) %memoryref_data35, align 8, !dbg !92, !tbaa !84, !alias.scope !87, !noalias !88
   br label %L82, !dbg !92

L82:                                              ; preds = %L78
; └
; ┌ @ int.jl:86 within `-`
   %60 = sub i64 %value_phi6, 1, !dbg !93
; └
; ┌ @ essentials.jl:919 within `getindex`
   br i1 false, label %L97, label %L85, !dbg !89

L85:                                              ; preds = %L82
   %61 = sub i64 %60, 1, !dbg !89
; │┌ @ essentials.jl:11 within `length`
    %62 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !91
    %"x::Array.size_ptr36" = getelementptr inbounds i8, ptr addrspace(11) %62, i32 16, !dbg !91
    call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size37", ptr addrspace(11) align 8 %"x::Array.size_ptr36", i64 8, i1 false), !dbg !91, !tbaa !31, !alias.scope !32, !noalias !36
; │└
   %bitcast38 = load i64, ptr %"x::Array.size37", align 8, !dbg !89, !tbaa !53, !alias.scope !55, !noalias !56
   %63 = icmp ult i64 %61, %bitcast38, !dbg !89
   %64 = xor i1 %63, true, !dbg !89
   br i1 %64, label %L94, label %L93, !dbg !89

L93:                                              ; preds = %L85
   br label %L97, !dbg !89

L94:                                              ; preds = %L85
   %65 = getelementptr inbounds i8, ptr %"new::Tuple77", i32 0, !dbg !89
   store i64 %60, ptr %65, align 8, !dbg !89, !tbaa !53, !alias.scope !55, !noalias !56
   %66 = addrspacecast ptr %"new::Tuple77" to ptr addrspace(11), !dbg !89
   call swiftcc void @j_throw_boundserror_6057(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"x::Array", ptr addrspace(11) nocapture readonly %66) #8, !dbg !89
   call void @llvm.trap(), !dbg !89
   unreachable, !dbg !89

L97:                                              ; preds = %L93, %L82
; │ @ essentials.jl:920 within `getindex`
   %67 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !92
   %68 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %67, i32 0, i32 0, !dbg !92
   %memoryref_data40 = load ptr, ptr addrspace(11) %68, align 8, !dbg !92, !tbaa !74, !alias.scope !77, !noalias !78
   %69 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %67, i32 0, i32 1, !dbg !92
   %memoryref_mem46 = load ptr addrspace(10), ptr addrspace(11) %69, align 8, !dbg !92, !tbaa !74, !alias.scope !77, !noalias !78, !dereferenceable_or_null !79, !align !80
   %70 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data40, 0, !dbg !92
   %"x::Array.ref39" = insertvalue { ptr, ptr addrspace(10) } %70, ptr addrspace(10) %memoryref_mem46, 1, !dbg !92
   %memoryref_offset42 = sub i64 %60, 1, !dbg !92
   %memoryref_byteoffset43 = mul i64 %memoryref_offset42, 8, !dbg !92
   %memoryref_data_byteoffset44 = getelementptr i8, ptr %memoryref_data40, i64 %memoryref_byteoffset43, !dbg !92
   %71 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset44, 0, !dbg !92
   %memory_ref45 = insertvalue { ptr, ptr addrspace(10) } %71, ptr addrspace(10) %memoryref_mem46, 1, !dbg !92
   %72 = addrspacecast ptr addrspace(10) %memoryref_mem46 to ptr addrspace(11), !dbg !92
   %73 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %72, i32 0, i32 0, !dbg !92
   %memory_len47 = load i64, ptr addrspace(11) %73, align 8, !dbg !92, !tbaa !81, !range !83, !alias.scope !77, !noalias !78
   %74 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem46, ptr %memoryref_data40), !dbg !92
   %memoryref_data48 = getelementptr inbounds i8, ptr addrspace(13) %74, i64 %memoryref_byteoffset43, !dbg !92
   %75 = load i64, ptr addrspace(13) %memoryref_data48, align 8, !dbg !92, !tbaa !84, !alias.scope !87, !noalias !88
   br label %L101, !dbg !92

L101:                                             ; preds = %L97
; └
; ┌ @ int.jl:86 within `-`
   %76 = sub i64 %value_phi6, 1, !dbg !93
; └
; ┌ @ array.jl:986 within `setindex!`
; │┌ @ array.jl:990 within `_setindex!`
    br i1 false, label %L116, label %L104, !dbg !94

L104:                                             ; preds = %L101
; ││┌ @ int.jl:86 within `-`
     %77 = sub i64 %76, 1, !dbg !99
; ││└
; ││┌ @ essentials.jl:11 within `length`
     %78 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !100
     %"x::Array.size_ptr49" = getelementptr inbounds i8, ptr addrspace(11) %78, i32 16, !dbg !100
     call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size50", ptr addrspace(11) align 8 %"x::Array.size_ptr49", i64 8, i1 false), !dbg !100, !tbaa !31, !alias.scope !32, !noalias !36
; ││└
; ││┌ @ int.jl:560 within `rem`
     %bitcast51 = load i64, ptr %"x::Array.size50", align 8, !dbg !101, !tbaa !53, !alias.scope !55, !noalias !56
; ││└
; ││┌ @ int.jl:519 within `<`
     %79 = icmp ult i64 %77, %bitcast51, !dbg !103
; ││└
    %80 = xor i1 %79, true, !dbg !94
    br i1 %80, label %L113, label %L112, !dbg !94

L112:                                             ; preds = %L104
    br label %L116, !dbg !94

L113:                                             ; preds = %L104
    %81 = getelementptr inbounds i8, ptr %"new::Tuple75", i32 0, !dbg !94
    store i64 %76, ptr %81, align 8, !dbg !94, !tbaa !53, !alias.scope !55, !noalias !56
    %82 = addrspacecast ptr %"new::Tuple75" to ptr addrspace(11), !dbg !94
    call swiftcc void @j_throw_boundserror_6057(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"x::Array", ptr addrspace(11) nocapture readonly %82) #8, !dbg !94
    call void @llvm.trap(), !dbg !94
    unreachable, !dbg !94

L116:                                             ; preds = %L112, %L101
; ││ @ array.jl:991 within `_setindex!`
; ││┌ @ Base_compiler.jl:54 within `getproperty`
     %83 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !104
     %84 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %83, i32 0, i32 0, !dbg !104
     %memoryref_data53 = load ptr, ptr addrspace(11) %84, align 8, !dbg !104, !tbaa !74, !alias.scope !77, !noalias !78
     %85 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %83, i32 0, i32 1, !dbg !104
     %memoryref_mem59 = load ptr addrspace(10), ptr addrspace(11) %85, align 8, !dbg !104, !tbaa !74, !alias.scope !77, !noalias !78, !dereferenceable_or_null !79, !align !80
     %86 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data53, 0, !dbg !104
     %"x::Array.ref52" = insertvalue { ptr, ptr addrspace(10) } %86, ptr addrspace(10) %memoryref_mem59, 1, !dbg !104
; ││└
    %memoryref_offset55 = sub i64 %76, 1, !dbg !107
    %memoryref_byteoffset56 = mul i64 %memoryref_offset55, 8, !dbg !107
    %memoryref_data_byteoffset57 = getelementptr i8, ptr %memoryref_data53, i64 %memoryref_byteoffset56, !dbg !107
    %87 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset57, 0, !dbg !107
    %memory_ref58 = insertvalue { ptr, ptr addrspace(10) } %87, ptr addrspace(10) %memoryref_mem59, 1, !dbg !107
    %88 = addrspacecast ptr addrspace(10) %memoryref_mem59 to ptr addrspace(11), !dbg !107
    %89 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %88, i32 0, i32 0, !dbg !107
    %memory_len60 = load i64, ptr addrspace(11) %89, align 8, !dbg !107, !tbaa !81, !range !83, !alias.scope !77, !noalias !78
    %90 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem59, ptr %memoryref_data53), !dbg !107
    %memoryref_data61 = getelementptr inbounds i8, ptr addrspace(13) %90, i64 %memoryref_byteoffset56, !dbg !107
    store i64 %59, ptr addrspace(13) %memoryref_data61, align 8, !dbg !107, !tbaa !84, !alias.scope !87, !noalias !88
; ││ @ array.jl:992 within `_setindex!`
    br label %L120, !dbg !108

L120:                                             ; preds = %L116
; │└
   br label %L121, !dbg !97

L121:                                             ; preds = %L120
; │┌ @ array.jl:990 within `_setindex!`
    br i1 false, label %L135, label %L123, !dbg !94

L123:                                             ; preds = %L121
; ││┌ @ int.jl:86 within `-`
     %91 = sub i64 %value_phi6, 1, !dbg !99
; ││└
; ││┌ @ essentials.jl:11 within `length`
     %92 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !100
     %"x::Array.size_ptr62" = getelementptr inbounds i8, ptr addrspace(11) %92, i32 16, !dbg !100
     call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size63", ptr addrspace(11) align 8 %"x::Array.size_ptr62", i64 8, i1 false), !dbg !100, !tbaa !31, !alias.scope !32, !noalias !36
; ││└
; ││┌ @ int.jl:560 within `rem`
     %bitcast64 = load i64, ptr %"x::Array.size63", align 8, !dbg !101, !tbaa !53, !alias.scope !55, !noalias !56
; ││└
; ││┌ @ int.jl:519 within `<`
     %93 = icmp ult i64 %91, %bitcast64, !dbg !103
; ││└
    %94 = xor i1 %93, true, !dbg !94
    br i1 %94, label %L132, label %L131, !dbg !94

L131:                                             ; preds = %L123
    br label %L135, !dbg !94

L132:                                             ; preds = %L123
    %95 = getelementptr inbounds i8, ptr %"new::Tuple", i32 0, !dbg !94
    store i64 %value_phi6, ptr %95, align 8, !dbg !94, !tbaa !53, !alias.scope !55, !noalias !56
    %96 = addrspacecast ptr %"new::Tuple" to ptr addrspace(11), !dbg !94
    call swiftcc void @j_throw_boundserror_6057(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"x::Array", ptr addrspace(11) nocapture readonly %96) #8, !dbg !94
    call void @llvm.trap(), !dbg !94
    unreachable, !dbg !94

L135:                                             ; preds = %L131, %L121
; ││ @ array.jl:991 within `_setindex!`
; ││┌ @ Base_compiler.jl:54 within `getproperty`
     %97 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !104
     %98 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %97, i32 0, i32 0, !dbg !104
     %memoryref_data66 = load ptr, ptr addrspace(11) %98, align 8, !dbg !104, !tbaa !74, !alias.scope !77, !noalias !78
     %99 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %97, i32 0, i32 1, !dbg !104
     %memoryref_mem72 = load ptr addrspace(10), ptr addrspace(11) %99, align 8, !dbg !104, !tbaa !74, !alias.scope !77, !noalias !78, !dereferenceable_or_null !79, !align !80
     %100 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data66, 0, !dbg !104
     %"x::Array.ref65" = insertvalue { ptr, ptr addrspace(10) } %100, ptr addrspace(10) %memoryref_mem72, 1, !dbg !104
; ││└
    %memoryref_offset68 = sub i64 %value_phi6, 1, !dbg !107
    %memoryref_byteoffset69 = mul i64 %memoryref_offset68, 8, !dbg !107
    %memoryref_data_byteoffset70 = getelementptr i8, ptr %memoryref_data66, i64 %memoryref_byteoffset69, !dbg !107
    %101 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset70, 0, !dbg !107
    %memory_ref71 = insertvalue { ptr, ptr addrspace(10) } %101, ptr addrspace(10) %memoryref_mem72, 1, !dbg !107
    %102 = addrspacecast ptr addrspace(10) %memoryref_mem72 to ptr addrspace(11), !dbg !107
    %103 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %102, i32 0, i32 0, !dbg !107
    %memory_len73 = load i64, ptr addrspace(11) %103, align 8, !dbg !107, !tbaa !81, !range !83, !alias.scope !77, !noalias !78
    %104 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem72, ptr %memoryref_data66), !dbg !107
    %memoryref_data74 = getelementptr inbounds i8, ptr addrspace(13) %104, i64 %memoryref_byteoffset69, !dbg !107
    store i64 %75, ptr addrspace(13) %memoryref_data74, align 8, !dbg !107, !tbaa !84, !alias.scope !87, !noalias !88
; ││ @ array.jl:992 within `_setindex!`
    br label %L139, !dbg !108

L139:                                             ; preds = %L135
; │└
   br label %L140, !dbg !97

L140:                                             ; preds = %L139
; └
;  @ kernels.jl:142 within `insertion_sort!`
; ┌ @ int.jl:86 within `-`
   %105 = sub i64 %value_phi6, 1, !dbg !109
; └
;  @ kernels.jl:138 within `insertion_sort!`
; ┌ @ range.jl:917 within `iterate`
   br label %L22, !dbg !66

L142:                                             ; preds = %L62, %L22
; └
;  @ kernels.jl:144 within `insertion_sort!`
; ┌ @ range.jl:921 within `iterate`
; │┌ @ promotion.jl:637 within `==`
    %106 = icmp eq i64 %value_phi5, %value_phi, !dbg !111
; │└
   %107 = xor i1 %106, true, !dbg !114
   br i1 %107, label %L145, label %L144, !dbg !114

L144:                                             ; preds = %L142
   br label %L147, !dbg !114

L145:                                             ; preds = %L142
; │ @ range.jl:922 within `iterate`
; │┌ @ int.jl:87 within `+`
    %108 = add i64 %value_phi5, 1, !dbg !116
; │└
; │ @ range.jl:921 within `iterate`
   br label %L147, !dbg !114

L147:                                             ; preds = %L145, %L144
   %value_phi81 = phi i64 [ %108, %L145 ], [ undef, %L144 ]
   %value_phi82 = phi i64 [ %108, %L145 ], [ undef, %L144 ]
   %value_phi83 = phi i8 [ 1, %L144 ], [ 0, %L145 ]
; └
  %109 = trunc i8 %value_phi83 to i1, !dbg !115
  %110 = xor i1 %109, true, !dbg !115
  %111 = xor i1 %110, true, !dbg !115
  br i1 %111, label %L153, label %L152, !dbg !115

L152:                                             ; preds = %L147
;  @ kernels.jl:138 within `insertion_sort!`
; ┌ @ range.jl:917 within `iterate`
   br label %L20, !dbg !66

L153:                                             ; preds = %L147, %L15
; └
;  @ kernels.jl:144 within `insertion_sort!`
  ret void, !dbg !115

after_noret:                                      ; No predecessors!
;  @ kernels.jl:141 within `insertion_sort!`
; ┌ @ array.jl:986 within `setindex!`
; │┌ @ array.jl:990 within `_setindex!`
    call void @llvm.trap(), !dbg !94
    unreachable, !dbg !94

after_noret76:                                    ; No predecessors!
    call void @llvm.trap(), !dbg !94
    unreachable, !dbg !94

after_noret78:                                    ; No predecessors!
; └└
; ┌ @ essentials.jl:919 within `getindex`
   call void @llvm.trap(), !dbg !89
   unreachable, !dbg !89

after_noret80:                                    ; No predecessors!
   call void @llvm.trap(), !dbg !89
   unreachable, !dbg !89

after_noret85:                                    ; No predecessors!
; └
;  @ kernels.jl:140 within `insertion_sort!`
; ┌ @ essentials.jl:919 within `getindex`
   call void @llvm.trap(), !dbg !57
   unreachable, !dbg !57

after_noret87:                                    ; No predecessors!
   call void @llvm.trap(), !dbg !57
   unreachable, !dbg !57

guard_pass:                                       ; preds = %L6
   br label %guard_exit

guard_exit:                                       ; preds = %guard_pass, %L6
   %guard_res = phi i1 [ false, %L6 ], [ true, %guard_pass ]
   br i1 %guard_res, label %guard_pass88, label %guard_exit89

guard_pass88:                                     ; preds = %guard_exit
   %"x::Array.size.unbox90" = load i64, ptr %"x::Array.size", align 8, !tbaa !53, !alias.scope !55, !noalias !56
   br label %guard_exit89

guard_exit89:                                     ; preds = %guard_pass88, %guard_exit
   %guard_res91 = phi i64 [ undef, %guard_exit ], [ %"x::Array.size.unbox90", %guard_pass88 ]
; └
;  @ kernels.jl:138 within `insertion_sort!`
; ┌ @ range.jl:5 within `Colon`
; │┌ @ range.jl:415 within `UnitRange`
; ││┌ @ range.jl:426 within `unitrange_last`
     br label %L8, !dbg !46
; └└└
}

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @"jfptr_insertion_sort!_6056"(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #1 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !24, !invariant.load !9, !alias.scope !119, !noalias !120, !nonnull !9, !dereferenceable !121, !align !80
  call swiftcc void @"julia_insertion_sort!_6055"(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %1)
  %jl_nothing = load ptr, ptr @jl_nothing, align 8, !tbaa !24, !invariant.load !9, !alias.scope !119, !noalias !120, !nonnull !9
  %2 = addrspacecast ptr %jl_nothing to ptr addrspace(10)
  ret ptr addrspace(10) %2
}

declare ptr @julia.get_pgcstack()

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.declare(metadata, metadata, metadata) #2

; Function Attrs: memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @julia.safepoint(ptr) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p11.i64(ptr noalias nocapture writeonly, ptr addrspace(11) noalias nocapture readonly, i64, i1 immarg) #4

; Function Attrs: norecurse nosync nounwind speculatable willreturn memory(none)
declare noundef nonnull ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) nocapture noundef nonnull readnone, ptr noundef nonnull readnone) #5

; Function Signature: throw_boundserror(Array{Int64, 1}, Tuple{Int64})
; Function Attrs: noreturn
declare swiftcc void @j_throw_boundserror_6057(ptr nonnull swiftself, ptr addrspace(10), ptr addrspace(11) nocapture readonly) #6

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #7

attributes #0 = { "frame-pointer"="all" "julia.fsig"="insertion_sort!(Array{Int64, 1})" "probe-stack"="inline-asm" }
attributes #1 = { noinline optnone "frame-pointer"="all" "probe-stack"="inline-asm" }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { norecurse nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { noreturn "frame-pointer"="all" "julia.fsig"="throw_boundserror(Array{Int64, 1}, Tuple{Int64})" "probe-stack"="inline-asm" }
attributes #7 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #8 = { noreturn }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 2, !"Dwarf Version", i32 4}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !3, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!3 = !DIFile(filename: "julia", directory: ".")
!4 = distinct !DISubprogram(name: "insertion_sort!", linkageName: "julia_insertion_sort!_6055", scope: null, file: !5, line: 137, type: !6, scopeLine: 137, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !16)
!5 = !DIFile(filename: "kernels.jl", directory: ".")
!6 = !DISubroutineType(types: !7)
!7 = !{!8, !10, !11}
!8 = !DICompositeType(tag: DW_TAG_structure_type, name: "Nothing", align: 8, elements: !9, runtimeLang: DW_LANG_Julia, identifier: "140348027862016")
!9 = !{}
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "#insertion_sort!", align: 8, elements: !9, runtimeLang: DW_LANG_Julia, identifier: "140347869817872")
!11 = !DIDerivedType(tag: DW_TAG_typedef, name: "Array", baseType: !12)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 64, align: 64)
!13 = !DICompositeType(tag: DW_TAG_structure_type, name: "jl_value_t", file: !14, line: 71, align: 64, elements: !15)
!14 = !DIFile(filename: "julia.h", directory: "")
!15 = !{!12}
!16 = !{!17, !18}
!17 = !DILocalVariable(name: "#self#", arg: 1, scope: !4, file: !5, line: 137, type: !10)
!18 = !DILocalVariable(name: "x", arg: 2, scope: !4, file: !5, line: 137, type: !11)
!19 = !DILocation(line: 137, scope: !4)
!20 = !{!21, !21, i64 0}
!21 = !{!"jtbaa_gcframe", !22, i64 0}
!22 = !{!"jtbaa", !23, i64 0}
!23 = !{!"jtbaa"}
!24 = !{!25, !25, i64 0, i64 1}
!25 = !{!"jtbaa_const", !22, i64 0}
!26 = !DILocation(line: 11, scope: !27, inlinedAt: !30)
!27 = distinct !DISubprogram(name: "length;", linkageName: "length", scope: !28, file: !28, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!28 = !DIFile(filename: "essentials.jl", directory: ".")
!29 = !DISubroutineType(types: !9)
!30 = !DILocation(line: 138, scope: !4)
!31 = !{!22, !22, i64 0}
!32 = !{!33, !35}
!33 = !{!"jnoalias_typemd", !34}
!34 = !{!"jnoalias"}
!35 = !{!"jnoalias_stack", !34}
!36 = !{!37, !38, !39}
!37 = !{!"jnoalias_gcframe", !34}
!38 = !{!"jnoalias_data", !34}
!39 = !{!"jnoalias_const", !34}
!40 = !DILocation(line: 520, scope: !41, inlinedAt: !43)
!41 = distinct !DISubprogram(name: "<=;", linkageName: "<=", scope: !42, file: !42, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!42 = !DIFile(filename: "int.jl", directory: ".")
!43 = !DILocation(line: 472, scope: !44, inlinedAt: !46)
!44 = distinct !DISubprogram(name: ">=;", linkageName: ">=", scope: !45, file: !45, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!45 = !DIFile(filename: "operators.jl", directory: ".")
!46 = !DILocation(line: 426, scope: !47, inlinedAt: !49)
!47 = distinct !DISubprogram(name: "unitrange_last;", linkageName: "unitrange_last", scope: !48, file: !48, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!48 = !DIFile(filename: "range.jl", directory: ".")
!49 = !DILocation(line: 415, scope: !50, inlinedAt: !51)
!50 = distinct !DISubprogram(name: "UnitRange;", linkageName: "UnitRange", scope: !48, file: !48, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!51 = !DILocation(line: 5, scope: !52, inlinedAt: !30)
!52 = distinct !DISubprogram(name: "Colon;", linkageName: "Colon", scope: !48, file: !48, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!53 = !{!54, !54, i64 0}
!54 = !{!"jtbaa_stack", !22, i64 0}
!55 = !{!35}
!56 = !{!37, !38, !33, !39}
!57 = !DILocation(line: 919, scope: !58, inlinedAt: !59)
!58 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !28, file: !28, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!59 = !DILocation(line: 140, scope: !4)
!60 = !DILocation(line: 83, scope: !61, inlinedAt: !62)
!61 = distinct !DISubprogram(name: "<;", linkageName: "<", scope: !42, file: !42, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!62 = !DILocation(line: 425, scope: !63, inlinedAt: !64)
!63 = distinct !DISubprogram(name: ">;", linkageName: ">", scope: !45, file: !45, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!64 = !DILocation(line: 688, scope: !65, inlinedAt: !66)
!65 = distinct !DISubprogram(name: "isempty;", linkageName: "isempty", scope: !48, file: !48, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!66 = !DILocation(line: 917, scope: !67, inlinedAt: !30)
!67 = distinct !DISubprogram(name: "iterate;", linkageName: "iterate", scope: !48, file: !48, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!68 = !DILocation(line: 83, scope: !61, inlinedAt: !69)
!69 = !DILocation(line: 425, scope: !63, inlinedAt: !59)
!70 = !DILocation(line: 86, scope: !71, inlinedAt: !59)
!71 = distinct !DISubprogram(name: "-;", linkageName: "-", scope: !42, file: !42, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!72 = !DILocation(line: 11, scope: !27, inlinedAt: !57)
!73 = !DILocation(line: 920, scope: !58, inlinedAt: !59)
!74 = !{!75, !75, i64 0}
!75 = !{!"jtbaa_arrayptr", !76, i64 0}
!76 = !{!"jtbaa_array", !22, i64 0}
!77 = !{!33}
!78 = !{!37, !35, !38, !39}
!79 = !{i64 16}
!80 = !{i64 8}
!81 = !{!82, !82, i64 0}
!82 = !{!"jtbaa_memorylen", !76, i64 0}
!83 = !{i64 0, i64 1152921504606846975}
!84 = !{!85, !85, i64 0}
!85 = !{!"jtbaa_arraybuf", !86, i64 0}
!86 = !{!"jtbaa_data", !22, i64 0}
!87 = !{!38}
!88 = !{!37, !35, !33, !39}
!89 = !DILocation(line: 919, scope: !58, inlinedAt: !90)
!90 = !DILocation(line: 141, scope: !4)
!91 = !DILocation(line: 11, scope: !27, inlinedAt: !89)
!92 = !DILocation(line: 920, scope: !58, inlinedAt: !90)
!93 = !DILocation(line: 86, scope: !71, inlinedAt: !90)
!94 = !DILocation(line: 990, scope: !95, inlinedAt: !97)
!95 = distinct !DISubprogram(name: "_setindex!;", linkageName: "_setindex!", scope: !96, file: !96, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!96 = !DIFile(filename: "array.jl", directory: ".")
!97 = !DILocation(line: 986, scope: !98, inlinedAt: !90)
!98 = distinct !DISubprogram(name: "setindex!;", linkageName: "setindex!", scope: !96, file: !96, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!99 = !DILocation(line: 86, scope: !71, inlinedAt: !94)
!100 = !DILocation(line: 11, scope: !27, inlinedAt: !94)
!101 = !DILocation(line: 560, scope: !102, inlinedAt: !94)
!102 = distinct !DISubprogram(name: "rem;", linkageName: "rem", scope: !42, file: !42, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!103 = !DILocation(line: 519, scope: !61, inlinedAt: !94)
!104 = !DILocation(line: 54, scope: !105, inlinedAt: !107)
!105 = distinct !DISubprogram(name: "getproperty;", linkageName: "getproperty", scope: !106, file: !106, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!106 = !DIFile(filename: "Base_compiler.jl", directory: ".")
!107 = !DILocation(line: 991, scope: !95, inlinedAt: !97)
!108 = !DILocation(line: 992, scope: !95, inlinedAt: !97)
!109 = !DILocation(line: 86, scope: !71, inlinedAt: !110)
!110 = !DILocation(line: 142, scope: !4)
!111 = !DILocation(line: 637, scope: !112, inlinedAt: !114)
!112 = distinct !DISubprogram(name: "==;", linkageName: "==", scope: !113, file: !113, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!113 = !DIFile(filename: "promotion.jl", directory: ".")
!114 = !DILocation(line: 921, scope: !67, inlinedAt: !115)
!115 = !DILocation(line: 144, scope: !4)
!116 = !DILocation(line: 87, scope: !117, inlinedAt: !118)
!117 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !42, file: !42, type: !29, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!118 = !DILocation(line: 922, scope: !67, inlinedAt: !115)
!119 = !{!39}
!120 = !{!37, !35, !38, !33}
!121 = !{i64 24}
