; ModuleID = 'window_sum'
source_filename = "window_sum"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"

@"_j_const#1" = private unnamed_addr constant i64 1, align 8

; Function Signature: window_sum(Array{Int64, 1}, Int64, Int64)
;  @ kernels.jl:147 within `window_sum`
define swiftcc i64 @julia_window_sum_6307(ptr nonnull swiftself %pgcstack_arg, ptr addrspace(10) noundef nonnull align 8 dereferenceable(24) %"x::Array", i64 signext %"first::Int64", i64 signext %"last::Int64") #0 !dbg !4 {
top:
  %"new::UnitRange" = alloca [2 x i64], align 8
  %"new::Tuple" = alloca [1 x [2 x i64]], align 8
  %"x::Array.size" = alloca i64, align 8
  %"new::Tuple2" = alloca [1 x [2 x i64]], align 8
  %"new::SubArray" = alloca [5 x i64], align 8
  %"new::OneTo" = alloca [1 x i64], align 8
  %0 = alloca i64, align 8
  %1 = alloca i64, align 8
  %2 = alloca i64, align 8
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  %10 = alloca i64, align 8
  %11 = alloca i64, align 8
  %"new::Tuple17" = alloca [1 x i64], align 8
  %"x::Array.size19" = alloca i64, align 8
  %"new::Tuple22" = alloca [1 x i64], align 8
  %12 = alloca ptr addrspace(10), align 8
  %"new::Tuple24" = alloca [1 x i64], align 8
  %"x::Array.size26" = alloca i64, align 8
  %"new::Tuple38" = alloca [1 x i64], align 8
  %13 = alloca ptr addrspace(10), align 8
  %pgcstack = call ptr @julia.get_pgcstack()
  call void @llvm.memset.p0.i64(ptr align 8 %13, i8 0, i64 8, i1 false), !tbaa !21, !alias.scope !25, !noalias !28
  call void @llvm.memset.p0.i64(ptr align 8 %12, i8 0, i64 8, i1 false), !tbaa !21, !alias.scope !25, !noalias !28
  call void @llvm.dbg.declare(metadata ptr addrspace(10) %"x::Array", metadata !18, metadata !DIExpression()), !dbg !33
  call void @llvm.dbg.value(metadata i64 %"first::Int64", metadata !19, metadata !DIExpression()), !dbg !33
  call void @llvm.dbg.value(metadata i64 %"last::Int64", metadata !20, metadata !DIExpression()), !dbg !33
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !21
  %14 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %14, align 8, !tbaa !34, !invariant.load !10
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !33
  fence syncscope("singlethread") seq_cst
;  @ kernels.jl:149 within `window_sum`
; ┌ @ range.jl:5 within `Colon`
; │┌ @ range.jl:415 within `UnitRange`
; ││┌ @ range.jl:426 within `unitrange_last`
; │││┌ @ operators.jl:472 within `>=`
; ││││┌ @ int.jl:520 within `<=`
       %15 = icmp sle i64 %"first::Int64", %"last::Int64", !dbg !36
; │││└└
     %16 = xor i1 %15, true, !dbg !43
     br i1 %16, label %L4, label %L3, !dbg !43

L3:                                               ; preds = %top
     br label %L6, !dbg !43

L4:                                               ; preds = %top
; │││┌ @ int.jl:86 within `-`
      %17 = sub i64 %"first::Int64", 1, !dbg !51
      br label %L6, !dbg !51

L6:                                               ; preds = %L4, %L3
      %value_phi = phi i64 [ %"last::Int64", %L3 ], [ %17, %L4 ]
; ││└└
    %18 = getelementptr inbounds i8, ptr %"new::UnitRange", i32 0, !dbg !46
    store i64 %"first::Int64", ptr %18, align 8, !dbg !46, !tbaa !53, !alias.scope !55, !noalias !56
    %19 = getelementptr inbounds i8, ptr %"new::UnitRange", i32 8, !dbg !46
    store i64 %value_phi, ptr %19, align 8, !dbg !46, !tbaa !53, !alias.scope !55, !noalias !56
    br label %L9, !dbg !46

L9:                                               ; preds = %L6
    br label %L10, !dbg !46

L10:                                              ; preds = %L9
; └└
; ┌ @ subarray.jl:214 within `view`
   br i1 false, label %L32, label %L12, !dbg !57

L12:                                              ; preds = %L10
   %20 = getelementptr inbounds i8, ptr %"new::Tuple", i32 0, !dbg !57
   call void @llvm.memcpy.p0.p0.i64(ptr align 8 %20, ptr align 8 %"new::UnitRange", i64 16, i1 false), !dbg !57, !tbaa !53, !alias.scope !55, !noalias !56
; │┌ @ abstractarray.jl:699 within `checkbounds` @ abstractarray.jl:689
; ││┌ @ abstractarray.jl:389 within `eachindex`
; │││┌ @ abstractarray.jl:137 within `axes1`
; ││││┌ @ abstractarray.jl:98 within `axes`
; │││││┌ @ array.jl:194 within `size`
        %21 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !60
        %"x::Array.size_ptr" = getelementptr inbounds i8, ptr addrspace(11) %21, i32 16, !dbg !60
        call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size", ptr addrspace(11) align 8 %"x::Array.size_ptr", i64 8, i1 false), !dbg !60, !tbaa !73, !alias.scope !74, !noalias !75
; ││└└└└
; ││┌ @ abstractarray.jl:757 within `checkindex`
; │││┌ @ range.jl:688 within `isempty`
; ││││┌ @ operators.jl:425 within `>`
; │││││┌ @ int.jl:83 within `<`
        %22 = icmp slt i64 %value_phi, %"first::Int64", !dbg !76
; │││└└└
; │││ @ abstractarray.jl:757 within `checkindex` @ abstractarray.jl:754
; │││┌ @ int.jl:86 within `-`
      %23 = sub i64 %"first::Int64", 1, !dbg !84
; │││└
; │││┌ @ essentials.jl:668 within `unsigned`
; ││││┌ @ essentials.jl:733 within `reinterpret`
       %bitcast = load i64, ptr %"x::Array.size", align 8, !dbg !86, !tbaa !53, !alias.scope !55, !noalias !56
; │││└└
; │││┌ @ int.jl:519 within `<`
      %24 = icmp ult i64 %23, %bitcast, !dbg !91
; │││└
; │││┌ @ int.jl:86 within `-`
      %25 = sub i64 %value_phi, 1, !dbg !84
; │││└
; │││┌ @ essentials.jl:668 within `unsigned`
; ││││┌ @ essentials.jl:733 within `reinterpret`
       %bitcast1 = load i64, ptr %"x::Array.size", align 8, !dbg !86, !tbaa !53, !alias.scope !55, !noalias !56
; │││└└
; │││┌ @ int.jl:519 within `<`
      %26 = icmp ult i64 %25, %bitcast1, !dbg !91
; │││└
; │││ @ abstractarray.jl:757 within `checkindex`
; │││┌ @ bool.jl:40 within `&`
      %27 = and i1 %24, %26, !dbg !92
; │││└
; │││┌ @ bool.jl:41 within `|`
      %28 = or i1 %22, %27, !dbg !95
; ││└└
; ││ @ abstractarray.jl:699 within `checkbounds`
    %29 = xor i1 %28, true, !dbg !72
    br i1 %29, label %L29, label %L28, !dbg !72

L28:                                              ; preds = %L12
    br label %L31, !dbg !72

L29:                                              ; preds = %L12
    %30 = addrspacecast ptr %"new::Tuple" to ptr addrspace(11), !dbg !72
    call swiftcc void @j_throw_boundserror_6311(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"x::Array", ptr addrspace(11) nocapture readonly %30) #13, !dbg !72
    call void @llvm.trap(), !dbg !72
    unreachable, !dbg !72

L31:                                              ; preds = %L28
    br label %L32, !dbg !72

L32:                                              ; preds = %L31, %L10
; │└
; │ @ subarray.jl:216 within `view`
; │┌ @ subarray.jl:249 within `unsafe_view`
; ││┌ @ subarray.jl:28 within `SubArray`
; │││┌ @ multidimensional.jl:891 within `ensure_indexable`
      %31 = getelementptr inbounds i8, ptr %"new::Tuple2", i32 0, !dbg !97
      call void @llvm.memcpy.p0.p0.i64(ptr align 8 %31, ptr align 8 %"new::UnitRange", i64 16, i1 false), !dbg !97, !tbaa !53, !alias.scope !55, !noalias !56
; │││└
; │││ @ subarray.jl:28 within `SubArray` @ subarray.jl:38
; │││┌ @ subarray.jl:469 within `compute_offset1`
; ││││┌ @ int.jl:86 within `-`
       %32 = sub i64 %"first::Int64", 1, !dbg !105
; │││└└
; │││ @ subarray.jl:28 within `SubArray` @ subarray.jl:38 @ subarray.jl:22
     %33 = getelementptr inbounds i8, ptr %"new::SubArray", i32 8, !dbg !109
     call void @llvm.memcpy.p0.p0.i64(ptr align 8 %33, ptr align 8 %"new::Tuple2", i64 16, i1 false), !dbg !109, !tbaa !53, !alias.scope !55, !noalias !56
     %34 = getelementptr inbounds i8, ptr %"new::SubArray", i32 24, !dbg !109
     store i64 %32, ptr %34, align 8, !dbg !109, !tbaa !53, !alias.scope !55, !noalias !56
     %35 = getelementptr inbounds i8, ptr %"new::SubArray", i32 32, !dbg !109
     call void @llvm.memcpy.p0.p0.i64(ptr align 8 %35, ptr align 8 @"_j_const#1", i64 8, i1 false), !dbg !109, !tbaa !73, !alias.scope !110, !noalias !111
     br label %L36, !dbg !109

L36:                                              ; preds = %L32
; └└└
; ┌ @ abstractarray.jl:1233 within `iterate`
; │┌ @ abstractarray.jl:321 within `eachindex`
; ││┌ @ abstractarray.jl:137 within `axes1`
; │││┌ @ subarray.jl:517 within `axes`
; ││││┌ @ subarray.jl:522 within `_indices_sub`
; │││││┌ @ abstractarray.jl:98 within `axes`
; ││││││┌ @ range.jl:683 within `size`
; │││││││┌ @ range.jl:776 within `length`
; ││││││││┌ @ int.jl:86 within `-`
           %36 = sub i64 %value_phi, %"first::Int64", !dbg !112
; ││││││││└
; ││││││││┌ @ int.jl:87 within `+`
           %37 = add i64 1, %36, !dbg !126
; ││││││└└└
; ││││││┌ @ tuple.jl:358 within `map`
; │││││││┌ @ range.jl:479 within `unchecked_oneto`
          %38 = getelementptr inbounds i8, ptr %"new::OneTo", i32 0, !dbg !128
          store i64 %37, ptr %38, align 8, !dbg !128, !tbaa !53, !alias.scope !55, !noalias !56
; │└└└└└└└
; │ @ abstractarray.jl:1233 within `iterate` @ abstractarray.jl:1233 @ range.jl:917
; │┌ @ range.jl:688 within `isempty`
; ││┌ @ operators.jl:425 within `>`
; │││┌ @ int.jl:83 within `<`
      %39 = icmp slt i64 %37, 1, !dbg !133
; │└└└
   %40 = xor i1 %39, true, !dbg !136
   br i1 %40, label %L42, label %L41, !dbg !136

L41:                                              ; preds = %L36
   br label %L43, !dbg !136

L42:                                              ; preds = %L36
; │ @ abstractarray.jl:1233 within `iterate` @ abstractarray.jl:1235
; │┌ @ subarray.jl:338 within `getindex`
; ││┌ @ abstractarray.jl:699 within `checkbounds`
     br label %L43, !dbg !139

L43:                                              ; preds = %L42, %L41
     %value_phi3 = phi i8 [ 1, %L41 ], [ 0, %L42 ]
; │└└
; │ @ abstractarray.jl:1233 within `iterate` @ abstractarray.jl:1234
   %41 = trunc i8 %value_phi3 to i1, !dbg !143
   %42 = xor i1 %41, true, !dbg !143
   br i1 %42, label %L46, label %L45, !dbg !143

L45:                                              ; preds = %L43
   call void @llvm.lifetime.start.p0(i64 -1, ptr %1), !dbg !143
   call void @llvm.lifetime.start.p0(i64 -1, ptr %3), !dbg !143
   br label %L81, !dbg !143

L46:                                              ; preds = %L43
; │ @ abstractarray.jl:1233 within `iterate` @ abstractarray.jl:1235
; │┌ @ subarray.jl:338 within `getindex`
    br i1 false, label %L60, label %L48, !dbg !140

L48:                                              ; preds = %L46
    %43 = getelementptr inbounds i8, ptr %"new::Tuple24", i32 0, !dbg !140
    call void @llvm.memcpy.p0.p0.i64(ptr align 8 %43, ptr align 8 @"_j_const#1", i64 8, i1 false), !dbg !140, !tbaa !73, !alias.scope !110, !noalias !111
; ││┌ @ abstractarray.jl:699 within `checkbounds` @ abstractarray.jl:689
; │││┌ @ abstractarray.jl:389 within `eachindex`
; ││││┌ @ abstractarray.jl:137 within `axes1`
; │││││┌ @ subarray.jl:517 within `axes`
; ││││││┌ @ subarray.jl:522 within `_indices_sub`
; │││││││┌ @ abstractarray.jl:98 within `axes`
; ││││││││┌ @ range.jl:683 within `size`
; │││││││││┌ @ range.jl:776 within `length`
; ││││││││││┌ @ int.jl:86 within `-`
             %44 = sub i64 %value_phi, %"first::Int64", !dbg !144
; ││││││││││└
; ││││││││││┌ @ int.jl:87 within `+`
             %45 = add i64 1, %44, !dbg !153
; │││└└└└└└└└
; │││┌ @ abstractarray.jl:754 within `checkindex`
; ││││┌ @ int.jl:519 within `<`
       %46 = icmp ult i64 0, %45, !dbg !154
; │││└└
; │││ @ abstractarray.jl:699 within `checkbounds`
     %47 = xor i1 %46, true, !dbg !139
     br i1 %47, label %L57, label %L56, !dbg !139

L56:                                              ; preds = %L48
     br label %L59, !dbg !139

L57:                                              ; preds = %L48
     %48 = getelementptr inbounds i8, ptr %13, i32 0, !dbg !139
     store ptr addrspace(10) %"x::Array", ptr %48, align 8, !dbg !139
     %49 = addrspacecast ptr %"new::SubArray" to ptr addrspace(11), !dbg !139
     %50 = addrspacecast ptr %"new::Tuple24" to ptr addrspace(11), !dbg !139
     call swiftcc void @j_throw_boundserror_6310(ptr nonnull swiftself %pgcstack, ptr addrspace(11) nocapture readonly %49, ptr nocapture readonly %13, ptr addrspace(11) nocapture readonly %50) #13, !dbg !139
     call void @llvm.trap(), !dbg !139
     unreachable, !dbg !139

L59:                                              ; preds = %L56
     br label %L60, !dbg !139

L60:                                              ; preds = %L59, %L46
; ││└
; ││ @ subarray.jl:339 within `getindex`
; ││┌ @ subarray.jl:348 within `_reindexlinear`
; │││┌ @ int.jl:87 within `+`
      %51 = add i64 %32, 1, !dbg !156
; ││└└
; ││ @ subarray.jl:339 within `getindex` @ essentials.jl:919
    br i1 true, label %L75, label %L63, !dbg !160

L63:                                              ; preds = %L60
    %52 = sub i64 %51, 1, !dbg !160
; ││┌ @ essentials.jl:11 within `length`
     %53 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !162
     %"x::Array.size_ptr25" = getelementptr inbounds i8, ptr addrspace(11) %53, i32 16, !dbg !162
     call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size26", ptr addrspace(11) align 8 %"x::Array.size_ptr25", i64 8, i1 false), !dbg !162, !tbaa !73, !alias.scope !74, !noalias !75
; ││└
    %bitcast27 = load i64, ptr %"x::Array.size26", align 8, !dbg !160, !tbaa !53, !alias.scope !55, !noalias !56
    %54 = icmp ult i64 %52, %bitcast27, !dbg !160
    %55 = xor i1 %54, true, !dbg !160
    br i1 %55, label %L72, label %L71, !dbg !160

L71:                                              ; preds = %L63
    br label %L75, !dbg !160

L72:                                              ; preds = %L63
    %56 = getelementptr inbounds i8, ptr %"new::Tuple38", i32 0, !dbg !160
    store i64 %51, ptr %56, align 8, !dbg !160, !tbaa !53, !alias.scope !55, !noalias !56
    %57 = addrspacecast ptr %"new::Tuple38" to ptr addrspace(11), !dbg !160
    call swiftcc void @j_throw_boundserror_6309(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"x::Array", ptr addrspace(11) nocapture readonly %57) #13, !dbg !160
    call void @llvm.trap(), !dbg !160
    unreachable, !dbg !160

L75:                                              ; preds = %L71, %L60
; ││ @ subarray.jl:339 within `getindex` @ essentials.jl:920
    %58 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !164
    %59 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %58, i32 0, i32 0, !dbg !164
    %memoryref_data29 = load ptr, ptr addrspace(11) %59, align 8, !dbg !164, !tbaa !165, !alias.scope !168, !noalias !169
    %60 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %58, i32 0, i32 1, !dbg !164
    %memoryref_mem35 = load ptr addrspace(10), ptr addrspace(11) %60, align 8, !dbg !164, !tbaa !165, !alias.scope !168, !noalias !169, !dereferenceable_or_null !170, !align !171
    %61 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data29, 0, !dbg !164
    %"x::Array.ref28" = insertvalue { ptr, ptr addrspace(10) } %61, ptr addrspace(10) %memoryref_mem35, 1, !dbg !164
    %memoryref_offset31 = sub i64 %51, 1, !dbg !164
    %memoryref_byteoffset32 = mul i64 %memoryref_offset31, 8, !dbg !164
    %memoryref_data_byteoffset33 = getelementptr i8, ptr %memoryref_data29, i64 %memoryref_byteoffset32, !dbg !164
    %62 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset33, 0, !dbg !164
    %memory_ref34 = insertvalue { ptr, ptr addrspace(10) } %62, ptr addrspace(10) %memoryref_mem35, 1, !dbg !164
    %63 = addrspacecast ptr addrspace(10) %memoryref_mem35 to ptr addrspace(11), !dbg !164
    %64 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %63, i32 0, i32 0, !dbg !164
    %memory_len36 = load i64, ptr addrspace(11) %64, align 8, !dbg !164, !tbaa !172, !range !174, !alias.scope !168, !noalias !169
    %65 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem35, ptr %memoryref_data29), !dbg !164
    %memoryref_data37 = getelementptr inbounds i8, ptr addrspace(13) %65, i64 %memoryref_byteoffset32, !dbg !164
    %66 = load i64, ptr addrspace(13) %memoryref_data37, align 8, !dbg !164, !tbaa !175, !alias.scope !178, !noalias !179
    br label %L79, !dbg !164

L79:                                              ; preds = %L75
    br label %L80, !dbg !164

L80:                                              ; preds = %L79
; │└
; │ @ abstractarray.jl:1233 within `iterate` @ abstractarray.jl:1234
   call void @llvm.lifetime.start.p0(i64 -1, ptr %1), !dbg !143
   %67 = icmp ne ptr %"new::OneTo", null, !dbg !143
   br i1 %67, label %guard_pass, label %guard_exit, !dbg !143

L81:                                              ; preds = %guard_exit48, %L45
   %value_phi4 = phi i8 [ 1, %L45 ], [ 0, %guard_exit48 ]
   %value_phi5 = phi i64 [ %66, %guard_exit48 ], [ undef, %L45 ]
   %value_phi6 = phi i64 [ 1, %guard_exit48 ], [ undef, %L45 ]
; │ @ abstractarray.jl:1233 within `iterate`
   call void @llvm.memcpy.p0.p0.i64(ptr align 8 %0, ptr align 8 %1, i64 8, i1 false), !dbg !124
   call void @llvm.lifetime.end.p0(i64 -1, ptr %1), !dbg !124
   call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 %3, i64 8, i1 false), !dbg !124
   call void @llvm.lifetime.end.p0(i64 -1, ptr %3), !dbg !124
   br label %L87, !dbg !124

L87:                                              ; preds = %L81
; └
  %68 = trunc i8 %value_phi4 to i1, !dbg !50
  %69 = xor i1 %68, true, !dbg !50
  %70 = xor i1 %69, true, !dbg !50
  br i1 %70, label %L87.L149_crit_edge, label %L87.L89_crit_edge, !dbg !50

L87.L149_crit_edge:                               ; preds = %L87
;  @ kernels.jl:151 within `window_sum`
; ┌ @ abstractarray.jl:1234 within `iterate`
   br label %L149, !dbg !180

L87.L89_crit_edge:                                ; preds = %L87
; └
;  @ kernels.jl:149 within `window_sum`
; ┌ @ abstractarray.jl:1233 within `iterate` @ abstractarray.jl:1234
   call void @llvm.lifetime.start.p0(i64 -1, ptr %5), !dbg !143
   %71 = icmp ne ptr %0, null, !dbg !143
   br i1 %71, label %guard_pass49, label %guard_exit50, !dbg !143

L89:                                              ; preds = %guard_exit63, %guard_exit68
   %value_phi7 = phi i64 [ %value_phi5, %guard_exit63 ], [ %value_phi13, %guard_exit68 ]
   %value_phi8 = phi i64 [ %value_phi6, %guard_exit63 ], [ %value_phi14, %guard_exit68 ]
   %value_phi9 = phi i64 [ 0, %guard_exit63 ], [ %72, %guard_exit68 ]
; └
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 8 %5, i64 8, i1 false), !dbg !50
  call void @llvm.lifetime.end.p0(i64 -1, ptr %5), !dbg !50
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 8 %7, i64 8, i1 false), !dbg !50
  call void @llvm.lifetime.end.p0(i64 -1, ptr %7), !dbg !50
;  @ kernels.jl:150 within `window_sum`
; ┌ @ int.jl:87 within `+`
   %72 = add i64 %value_phi9, %value_phi7, !dbg !182
; └
;  @ kernels.jl:151 within `window_sum`
; ┌ @ abstractarray.jl:1233 within `iterate` @ range.jl:921
; │┌ @ promotion.jl:637 within `==`
    %.unbox = load i64, ptr %4, align 8, !dbg !184, !tbaa !53, !alias.scope !55, !noalias !56
    %73 = icmp eq i64 %value_phi8, %.unbox, !dbg !184
; │└
   %74 = xor i1 %73, true, !dbg !187
   br i1 %74, label %L99, label %L98, !dbg !187

L98:                                              ; preds = %L89
; └
;  @ kernels.jl:149 within `window_sum`
; ┌ @ abstractarray.jl:1233 within `iterate` @ abstractarray.jl:1234
   br label %L101, !dbg !143

L99:                                              ; preds = %L89
; └
;  @ kernels.jl:151 within `window_sum`
; ┌ @ abstractarray.jl:1233 within `iterate` @ range.jl:922
; │┌ @ int.jl:87 within `+`
    %75 = add i64 %value_phi8, 1, !dbg !189
; └└
;  @ kernels.jl:149 within `window_sum`
; ┌ @ abstractarray.jl:1233 within `iterate` @ abstractarray.jl:1234
   br label %L101, !dbg !143

L101:                                             ; preds = %L99, %L98
   %value_phi10 = phi i8 [ 1, %L98 ], [ 0, %L99 ]
   %value_phi11 = phi i64 [ %75, %L99 ], [ undef, %L98 ]
   %value_phi12 = phi i64 [ %75, %L99 ], [ undef, %L98 ]
; └
;  @ kernels.jl:151 within `window_sum`
; ┌ @ abstractarray.jl:1234 within `iterate`
   %76 = trunc i8 %value_phi10 to i1, !dbg !180
   %77 = xor i1 %76, true, !dbg !180
   br i1 %77, label %L106, label %L105, !dbg !180

L105:                                             ; preds = %L101
   call void @llvm.lifetime.start.p0(i64 -1, ptr %9), !dbg !180
   call void @llvm.lifetime.start.p0(i64 -1, ptr %11), !dbg !180
   br label %L141, !dbg !180

L106:                                             ; preds = %L101
; │ @ abstractarray.jl:1235 within `iterate`
; │┌ @ subarray.jl:338 within `getindex`
    br i1 false, label %L120, label %L108, !dbg !191

L108:                                             ; preds = %L106
    %78 = getelementptr inbounds i8, ptr %"new::Tuple17", i32 0, !dbg !191
    store i64 %value_phi11, ptr %78, align 8, !dbg !191, !tbaa !53, !alias.scope !55, !noalias !56
; ││┌ @ abstractarray.jl:699 within `checkbounds` @ abstractarray.jl:689
; │││┌ @ abstractarray.jl:389 within `eachindex`
; ││││┌ @ abstractarray.jl:137 within `axes1`
; │││││┌ @ subarray.jl:517 within `axes`
; ││││││┌ @ subarray.jl:522 within `_indices_sub`
; │││││││┌ @ abstractarray.jl:98 within `axes`
; ││││││││┌ @ range.jl:683 within `size`
; │││││││││┌ @ range.jl:776 within `length`
; ││││││││││┌ @ int.jl:86 within `-`
             %79 = sub i64 %value_phi, %"first::Int64", !dbg !193
; ││││││││││└
; ││││││││││┌ @ int.jl:87 within `+`
             %80 = add i64 1, %79, !dbg !203
; │││└└└└└└└└
; │││┌ @ abstractarray.jl:754 within `checkindex`
; ││││┌ @ int.jl:86 within `-`
       %81 = sub i64 %value_phi11, 1, !dbg !204
; ││││└
; ││││┌ @ int.jl:519 within `<`
       %82 = icmp ult i64 %81, %80, !dbg !206
; │││└└
; │││ @ abstractarray.jl:699 within `checkbounds`
     %83 = xor i1 %82, true, !dbg !202
     br i1 %83, label %L117, label %L116, !dbg !202

L116:                                             ; preds = %L108
     br label %L119, !dbg !202

L117:                                             ; preds = %L108
     %84 = getelementptr inbounds i8, ptr %12, i32 0, !dbg !202
     store ptr addrspace(10) %"x::Array", ptr %84, align 8, !dbg !202
     %85 = addrspacecast ptr %"new::SubArray" to ptr addrspace(11), !dbg !202
     %86 = addrspacecast ptr %"new::Tuple17" to ptr addrspace(11), !dbg !202
     call swiftcc void @j_throw_boundserror_6310(ptr nonnull swiftself %pgcstack, ptr addrspace(11) nocapture readonly %85, ptr nocapture readonly %12, ptr addrspace(11) nocapture readonly %86) #13, !dbg !202
     call void @llvm.trap(), !dbg !202
     unreachable, !dbg !202

L119:                                             ; preds = %L116
     br label %L120, !dbg !202

L120:                                             ; preds = %L119, %L106
; ││└
; ││ @ subarray.jl:339 within `getindex`
; ││┌ @ subarray.jl:348 within `_reindexlinear`
; │││┌ @ int.jl:87 within `+`
      %87 = add i64 %32, %value_phi11, !dbg !207
; ││└└
; ││ @ subarray.jl:339 within `getindex` @ essentials.jl:919
    br i1 true, label %L135, label %L123, !dbg !210

L123:                                             ; preds = %L120
    %88 = sub i64 %87, 1, !dbg !210
; ││┌ @ essentials.jl:11 within `length`
     %89 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !211
     %"x::Array.size_ptr18" = getelementptr inbounds i8, ptr addrspace(11) %89, i32 16, !dbg !211
     call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size19", ptr addrspace(11) align 8 %"x::Array.size_ptr18", i64 8, i1 false), !dbg !211, !tbaa !73, !alias.scope !74, !noalias !75
; ││└
    %bitcast20 = load i64, ptr %"x::Array.size19", align 8, !dbg !210, !tbaa !53, !alias.scope !55, !noalias !56
    %90 = icmp ult i64 %88, %bitcast20, !dbg !210
    %91 = xor i1 %90, true, !dbg !210
    br i1 %91, label %L132, label %L131, !dbg !210

L131:                                             ; preds = %L123
    br label %L135, !dbg !210

L132:                                             ; preds = %L123
    %92 = getelementptr inbounds i8, ptr %"new::Tuple22", i32 0, !dbg !210
    store i64 %87, ptr %92, align 8, !dbg !210, !tbaa !53, !alias.scope !55, !noalias !56
    %93 = addrspacecast ptr %"new::Tuple22" to ptr addrspace(11), !dbg !210
    call swiftcc void @j_throw_boundserror_6309(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"x::Array", ptr addrspace(11) nocapture readonly %93) #13, !dbg !210
    call void @llvm.trap(), !dbg !210
    unreachable, !dbg !210

L135:                                             ; preds = %L131, %L120
; ││ @ subarray.jl:339 within `getindex` @ essentials.jl:920
    %94 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !212
    %95 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %94, i32 0, i32 0, !dbg !212
    %memoryref_data = load ptr, ptr addrspace(11) %95, align 8, !dbg !212, !tbaa !165, !alias.scope !168, !noalias !169
    %96 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %94, i32 0, i32 1, !dbg !212
    %memoryref_mem = load ptr addrspace(10), ptr addrspace(11) %96, align 8, !dbg !212, !tbaa !165, !alias.scope !168, !noalias !169, !dereferenceable_or_null !170, !align !171
    %97 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data, 0, !dbg !212
    %"x::Array.ref" = insertvalue { ptr, ptr addrspace(10) } %97, ptr addrspace(10) %memoryref_mem, 1, !dbg !212
    %memoryref_offset = sub i64 %87, 1, !dbg !212
    %memoryref_byteoffset = mul i64 %memoryref_offset, 8, !dbg !212
    %memoryref_data_byteoffset = getelementptr i8, ptr %memoryref_data, i64 %memoryref_byteoffset, !dbg !212
    %98 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset, 0, !dbg !212
    %memory_ref = insertvalue { ptr, ptr addrspace(10) } %98, ptr addrspace(10) %memoryref_mem, 1, !dbg !212
    %99 = addrspacecast ptr addrspace(10) %memoryref_mem to ptr addrspace(11), !dbg !212
    %100 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %99, i32 0, i32 0, !dbg !212
    %memory_len = load i64, ptr addrspace(11) %100, align 8, !dbg !212, !tbaa !172, !range !174, !alias.scope !168, !noalias !169
    %101 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem, ptr %memoryref_data), !dbg !212
    %memoryref_data21 = getelementptr inbounds i8, ptr addrspace(13) %101, i64 %memoryref_byteoffset, !dbg !212
    %102 = load i64, ptr addrspace(13) %memoryref_data21, align 8, !dbg !212, !tbaa !175, !alias.scope !178, !noalias !179
    br label %L139, !dbg !212

L139:                                             ; preds = %L135
    br label %L140, !dbg !212

L140:                                             ; preds = %L139
; │└
; │ @ abstractarray.jl:1234 within `iterate`
   call void @llvm.lifetime.start.p0(i64 -1, ptr %9), !dbg !180
   %103 = icmp ne ptr %6, null, !dbg !180
   br i1 %103, label %guard_pass69, label %guard_exit70, !dbg !180

L141:                                             ; preds = %guard_exit78, %L105
   %value_phi13 = phi i64 [ %102, %guard_exit78 ], [ undef, %L105 ]
   %value_phi14 = phi i64 [ %value_phi12, %guard_exit78 ], [ undef, %L105 ]
   %value_phi15 = phi i8 [ 1, %L105 ], [ 0, %guard_exit78 ]
; └
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 8 %9, i64 8, i1 false), !dbg !181
  call void @llvm.lifetime.end.p0(i64 -1, ptr %9), !dbg !181
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %10, ptr align 8 %11, i64 8, i1 false), !dbg !181
  call void @llvm.lifetime.end.p0(i64 -1, ptr %11), !dbg !181
  %104 = trunc i8 %value_phi15 to i1, !dbg !181
  %105 = xor i1 %104, true, !dbg !181
  %106 = xor i1 %105, true, !dbg !181
  br i1 %106, label %L141.L149_crit_edge, label %L148, !dbg !181

L141.L149_crit_edge:                              ; preds = %L141
; ┌ @ abstractarray.jl:1234 within `iterate`
   br label %L149, !dbg !180

L148:                                             ; preds = %L141
; └
;  @ kernels.jl:149 within `window_sum`
; ┌ @ abstractarray.jl:1233 within `iterate` @ abstractarray.jl:1234
   call void @llvm.lifetime.start.p0(i64 -1, ptr %5), !dbg !143
   %107 = icmp ne ptr %10, null, !dbg !143
   br i1 %107, label %guard_pass54, label %guard_exit55, !dbg !143

L149:                                             ; preds = %L141.L149_crit_edge, %L87.L149_crit_edge
   %value_phi16 = phi i64 [ 0, %L87.L149_crit_edge ], [ %72, %L141.L149_crit_edge ]
; └
;  @ kernels.jl:152 within `window_sum`
; ┌ @ refvalue.jl:59 within `getindex`
; │┌ @ Base_compiler.jl:54 within `getproperty`
    ret i64 %value_phi16, !dbg !213

after_noret:                                      ; No predecessors!
; └└
;  @ kernels.jl:151 within `window_sum`
; ┌ @ abstractarray.jl:1235 within `iterate`
; │┌ @ subarray.jl:339 within `getindex` @ essentials.jl:919
    call void @llvm.trap(), !dbg !210
    unreachable, !dbg !210

after_noret23:                                    ; No predecessors!
; ││ @ subarray.jl:338 within `getindex`
; ││┌ @ abstractarray.jl:699 within `checkbounds`
     call void @llvm.trap(), !dbg !202
     unreachable, !dbg !202

after_noret39:                                    ; No predecessors!
; └└└
;  @ kernels.jl:149 within `window_sum`
; ┌ @ abstractarray.jl:1233 within `iterate` @ abstractarray.jl:1235
; │┌ @ subarray.jl:339 within `getindex` @ essentials.jl:919
    call void @llvm.trap(), !dbg !160
    unreachable, !dbg !160

after_noret40:                                    ; No predecessors!
; ││ @ subarray.jl:338 within `getindex`
; ││┌ @ abstractarray.jl:699 within `checkbounds`
     call void @llvm.trap(), !dbg !139
     unreachable, !dbg !139

after_noret41:                                    ; No predecessors!
; └└└
; ┌ @ subarray.jl:214 within `view`
; │┌ @ abstractarray.jl:699 within `checkbounds`
    call void @llvm.trap(), !dbg !72
    unreachable, !dbg !72

guard_pass:                                       ; preds = %L80
; └└
; ┌ @ abstractarray.jl:1233 within `iterate` @ abstractarray.jl:1234
   br label %guard_exit, !dbg !143

guard_exit:                                       ; preds = %guard_pass, %L80
   %guard_res = phi i1 [ false, %L80 ], [ true, %guard_pass ], !dbg !143
   br i1 %guard_res, label %guard_pass42, label %guard_exit43, !dbg !143

guard_pass42:                                     ; preds = %guard_exit
   call void @llvm.memcpy.p0.p0.i64(ptr align 8 %1, ptr align 8 %"new::OneTo", i64 8, i1 false), !dbg !143, !tbaa !53, !alias.scope !55, !noalias !56
   br label %guard_exit43, !dbg !143

guard_exit43:                                     ; preds = %guard_pass42, %guard_exit
   call void @llvm.lifetime.start.p0(i64 -1, ptr %3), !dbg !143
   %108 = icmp ne ptr %"new::OneTo", null, !dbg !143
   br i1 %108, label %guard_pass44, label %guard_exit45, !dbg !143

guard_pass44:                                     ; preds = %guard_exit43
   br label %guard_exit45, !dbg !143

guard_exit45:                                     ; preds = %guard_pass44, %guard_exit43
   %guard_res46 = phi i1 [ false, %guard_exit43 ], [ true, %guard_pass44 ], !dbg !143
   br i1 %guard_res46, label %guard_pass47, label %guard_exit48, !dbg !143

guard_pass47:                                     ; preds = %guard_exit45
   call void @llvm.memcpy.p0.p0.i64(ptr align 8 %3, ptr align 8 %"new::OneTo", i64 8, i1 false), !dbg !143, !tbaa !53, !alias.scope !55, !noalias !56
   br label %guard_exit48, !dbg !143

guard_exit48:                                     ; preds = %guard_pass47, %guard_exit45
   br label %L81, !dbg !143

guard_pass49:                                     ; preds = %L87.L89_crit_edge
   br label %guard_exit50, !dbg !143

guard_exit50:                                     ; preds = %guard_pass49, %L87.L89_crit_edge
   %guard_res51 = phi i1 [ false, %L87.L89_crit_edge ], [ true, %guard_pass49 ], !dbg !143
   br i1 %guard_res51, label %guard_pass52, label %guard_exit53, !dbg !143

guard_pass52:                                     ; preds = %guard_exit50
   call void @llvm.memcpy.p0.p0.i64(ptr align 8 %5, ptr align 8 %0, i64 8, i1 false), !dbg !143, !tbaa !53, !alias.scope !55, !noalias !56
   br label %guard_exit53, !dbg !143

guard_exit53:                                     ; preds = %guard_pass52, %guard_exit50
   call void @llvm.lifetime.start.p0(i64 -1, ptr %7), !dbg !143
   %109 = icmp ne ptr %2, null, !dbg !143
   br i1 %109, label %guard_pass59, label %guard_exit60, !dbg !143

guard_pass54:                                     ; preds = %L148
   br label %guard_exit55, !dbg !143

guard_exit55:                                     ; preds = %guard_pass54, %L148
   %guard_res56 = phi i1 [ false, %L148 ], [ true, %guard_pass54 ], !dbg !143
   br i1 %guard_res56, label %guard_pass57, label %guard_exit58, !dbg !143

guard_pass57:                                     ; preds = %guard_exit55
   call void @llvm.memcpy.p0.p0.i64(ptr align 8 %5, ptr align 8 %10, i64 8, i1 false), !dbg !143, !tbaa !53, !alias.scope !55, !noalias !56
   br label %guard_exit58, !dbg !143

guard_exit58:                                     ; preds = %guard_pass57, %guard_exit55
   call void @llvm.lifetime.start.p0(i64 -1, ptr %7), !dbg !143
   %110 = icmp ne ptr %8, null, !dbg !143
   br i1 %110, label %guard_pass64, label %guard_exit65, !dbg !143

guard_pass59:                                     ; preds = %guard_exit53
   br label %guard_exit60, !dbg !143

guard_exit60:                                     ; preds = %guard_pass59, %guard_exit53
   %guard_res61 = phi i1 [ false, %guard_exit53 ], [ true, %guard_pass59 ], !dbg !143
   br i1 %guard_res61, label %guard_pass62, label %guard_exit63, !dbg !143

guard_pass62:                                     ; preds = %guard_exit60
   call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 8 %2, i64 8, i1 false), !dbg !143, !tbaa !53, !alias.scope !55, !noalias !56
   br label %guard_exit63, !dbg !143

guard_exit63:                                     ; preds = %guard_pass62, %guard_exit60
   br label %L89, !dbg !143

guard_pass64:                                     ; preds = %guard_exit58
   br label %guard_exit65, !dbg !143

guard_exit65:                                     ; preds = %guard_pass64, %guard_exit58
   %guard_res66 = phi i1 [ false, %guard_exit58 ], [ true, %guard_pass64 ], !dbg !143
   br i1 %guard_res66, label %guard_pass67, label %guard_exit68, !dbg !143

guard_pass67:                                     ; preds = %guard_exit65
   call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 8 %8, i64 8, i1 false), !dbg !143, !tbaa !53, !alias.scope !55, !noalias !56
   br label %guard_exit68, !dbg !143

guard_exit68:                                     ; preds = %guard_pass67, %guard_exit65
   br label %L89, !dbg !143

guard_pass69:                                     ; preds = %L140
; └
;  @ kernels.jl:151 within `window_sum`
; ┌ @ abstractarray.jl:1234 within `iterate`
   br label %guard_exit70, !dbg !180

guard_exit70:                                     ; preds = %guard_pass69, %L140
   %guard_res71 = phi i1 [ false, %L140 ], [ true, %guard_pass69 ], !dbg !180
   br i1 %guard_res71, label %guard_pass72, label %guard_exit73, !dbg !180

guard_pass72:                                     ; preds = %guard_exit70
   call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 8 %6, i64 8, i1 false), !dbg !180, !tbaa !53, !alias.scope !55, !noalias !56
   br label %guard_exit73, !dbg !180

guard_exit73:                                     ; preds = %guard_pass72, %guard_exit70
   call void @llvm.lifetime.start.p0(i64 -1, ptr %11), !dbg !180
   %111 = icmp ne ptr %6, null, !dbg !180
   br i1 %111, label %guard_pass74, label %guard_exit75, !dbg !180

guard_pass74:                                     ; preds = %guard_exit73
   br label %guard_exit75, !dbg !180

guard_exit75:                                     ; preds = %guard_pass74, %guard_exit73
   %guard_res76 = phi i1 [ false, %guard_exit73 ], [ true, %guard_pass74 ], !dbg !180
   br i1 %guard_res76, label %guard_pass77, label %guard_exit78, !dbg !180

guard_pass77:                                     ; preds = %guard_exit75
   call void @llvm.memcpy.p0.p0.i64(ptr align 8 %11, ptr align 8 %6, i64 8, i1 false), !dbg !180, !tbaa !53, !alias.scope !55, !noalias !56
   br label %guard_exit78, !dbg !180

guard_exit78:                                     ; preds = %guard_pass77, %guard_exit75
   br label %L141, !dbg !180
; └
}

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @jfptr_window_sum_6308(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #1 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !34, !invariant.load !10, !alias.scope !220, !noalias !221, !nonnull !10, !dereferenceable !222, !align !171
  %2 = getelementptr inbounds i8, ptr %"args::Any[]", i32 8
  %3 = load ptr addrspace(10), ptr %2, align 8, !tbaa !34, !invariant.load !10, !alias.scope !220, !noalias !221, !nonnull !10, !dereferenceable !171, !align !171
  %4 = getelementptr inbounds i8, ptr %"args::Any[]", i32 16
  %5 = load ptr addrspace(10), ptr %4, align 8, !tbaa !34, !invariant.load !10, !alias.scope !220, !noalias !221, !nonnull !10, !dereferenceable !171, !align !171
  %.unbox = load i64, ptr addrspace(10) %3, align 8, !tbaa !223, !alias.scope !178, !noalias !179
  %.unbox1 = load i64, ptr addrspace(10) %5, align 8, !tbaa !223, !alias.scope !178, !noalias !179
  %6 = call swiftcc i64 @julia_window_sum_6307(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %1, i64 signext %.unbox, i64 signext %.unbox1)
  %box_Int64 = call nonnull align 8 dereferenceable(8) ptr addrspace(10) @ijl_box_int64(i64 signext %6) #2
  ret ptr addrspace(10) %box_Int64
}

declare ptr @julia.get_pgcstack()

; Function Attrs: nounwind willreturn memory(read, inaccessiblemem: readwrite)
declare nonnull align 8 dereferenceable(8) ptr addrspace(10) @ijl_box_int64(i64 signext) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.declare(metadata, metadata, metadata) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.value(metadata, metadata, metadata) #3

; Function Attrs: memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @julia.safepoint(ptr) #4

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #5

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p11.i64(ptr noalias nocapture writeonly, ptr addrspace(11) noalias nocapture readonly, i64, i1 immarg) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #6

; Function Attrs: norecurse nosync nounwind speculatable willreturn memory(none)
declare noundef nonnull ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) nocapture noundef nonnull readnone, ptr noundef nonnull readnone) #7

; Function Signature: throw_boundserror(Array{Int64, 1}, Tuple{Int64})
; Function Attrs: noreturn
declare swiftcc void @j_throw_boundserror_6309(ptr nonnull swiftself, ptr addrspace(10), ptr addrspace(11) nocapture readonly) #8

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #9

; Function Signature: throw_boundserror(Base.SubArray{Int64, 1, Array{Int64, 1}, Tuple{Base.UnitRange{Int64}}, true}, Tuple{Int64})
; Function Attrs: noreturn
declare swiftcc void @j_throw_boundserror_6310(ptr nonnull swiftself, ptr addrspace(11) nocapture readonly, ptr nocapture readonly, ptr addrspace(11) nocapture readonly) #10

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #11

; Function Signature: throw_boundserror(Array{Int64, 1}, Tuple{Base.UnitRange{Int64}})
; Function Attrs: noreturn
declare swiftcc void @j_throw_boundserror_6311(ptr nonnull swiftself, ptr addrspace(10), ptr addrspace(11) nocapture readonly) #12

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #6

attributes #0 = { "frame-pointer"="all" "julia.fsig"="window_sum(Array{Int64, 1}, Int64, Int64)" "probe-stack"="inline-asm" }
attributes #1 = { noinline optnone "frame-pointer"="all" "probe-stack"="inline-asm" }
attributes #2 = { nounwind willreturn memory(read, inaccessiblemem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { norecurse nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { noreturn "frame-pointer"="all" "julia.fsig"="throw_boundserror(Array{Int64, 1}, Tuple{Int64})" "probe-stack"="inline-asm" }
attributes #9 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #10 = { noreturn "frame-pointer"="all" "julia.fsig"="throw_boundserror(Base.SubArray{Int64, 1, Array{Int64, 1}, Tuple{Base.UnitRange{Int64}}, true}, Tuple{Int64})" "probe-stack"="inline-asm" }
attributes #11 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #12 = { noreturn "frame-pointer"="all" "julia.fsig"="throw_boundserror(Array{Int64, 1}, Tuple{Base.UnitRange{Int64}})" "probe-stack"="inline-asm" }
attributes #13 = { noreturn }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 2, !"Dwarf Version", i32 4}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !3, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!3 = !DIFile(filename: "julia", directory: ".")
!4 = distinct !DISubprogram(name: "window_sum", linkageName: "julia_window_sum_6307", scope: null, file: !5, line: 147, type: !6, scopeLine: 147, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !16)
!5 = !DIFile(filename: "kernels.jl", directory: ".")
!6 = !DISubroutineType(types: !7)
!7 = !{!8, !9, !11, !8, !8}
!8 = !DIBasicType(name: "Int64", size: 64, encoding: DW_ATE_unsigned)
!9 = !DICompositeType(tag: DW_TAG_structure_type, name: "#window_sum", align: 8, elements: !10, runtimeLang: DW_LANG_Julia, identifier: "140347869819024")
!10 = !{}
!11 = !DIDerivedType(tag: DW_TAG_typedef, name: "Array", baseType: !12)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 64, align: 64)
!13 = !DICompositeType(tag: DW_TAG_structure_type, name: "jl_value_t", file: !14, line: 71, align: 64, elements: !15)
!14 = !DIFile(filename: "julia.h", directory: "")
!15 = !{!12}
!16 = !{!17, !18, !19, !20}
!17 = !DILocalVariable(name: "#self#", arg: 1, scope: !4, file: !5, line: 147, type: !9)
!18 = !DILocalVariable(name: "x", arg: 2, scope: !4, file: !5, line: 147, type: !11)
!19 = !DILocalVariable(name: "first", arg: 3, scope: !4, file: !5, line: 147, type: !8)
!20 = !DILocalVariable(name: "last", arg: 4, scope: !4, file: !5, line: 147, type: !8)
!21 = !{!22, !22, i64 0}
!22 = !{!"jtbaa_gcframe", !23, i64 0}
!23 = !{!"jtbaa", !24, i64 0}
!24 = !{!"jtbaa"}
!25 = !{!26}
!26 = !{!"jnoalias_gcframe", !27}
!27 = !{!"jnoalias"}
!28 = !{!29, !30, !31, !32}
!29 = !{!"jnoalias_stack", !27}
!30 = !{!"jnoalias_data", !27}
!31 = !{!"jnoalias_typemd", !27}
!32 = !{!"jnoalias_const", !27}
!33 = !DILocation(line: 147, scope: !4)
!34 = !{!35, !35, i64 0, i64 1}
!35 = !{!"jtbaa_const", !23, i64 0}
!36 = !DILocation(line: 520, scope: !37, inlinedAt: !40)
!37 = distinct !DISubprogram(name: "<=;", linkageName: "<=", scope: !38, file: !38, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!38 = !DIFile(filename: "int.jl", directory: ".")
!39 = !DISubroutineType(types: !10)
!40 = !DILocation(line: 472, scope: !41, inlinedAt: !43)
!41 = distinct !DISubprogram(name: ">=;", linkageName: ">=", scope: !42, file: !42, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!42 = !DIFile(filename: "operators.jl", directory: ".")
!43 = !DILocation(line: 426, scope: !44, inlinedAt: !46)
!44 = distinct !DISubprogram(name: "unitrange_last;", linkageName: "unitrange_last", scope: !45, file: !45, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!45 = !DIFile(filename: "range.jl", directory: ".")
!46 = !DILocation(line: 415, scope: !47, inlinedAt: !48)
!47 = distinct !DISubprogram(name: "UnitRange;", linkageName: "UnitRange", scope: !45, file: !45, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!48 = !DILocation(line: 5, scope: !49, inlinedAt: !50)
!49 = distinct !DISubprogram(name: "Colon;", linkageName: "Colon", scope: !45, file: !45, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!50 = !DILocation(line: 149, scope: !4)
!51 = !DILocation(line: 86, scope: !52, inlinedAt: !43)
!52 = distinct !DISubprogram(name: "-;", linkageName: "-", scope: !38, file: !38, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!53 = !{!54, !54, i64 0}
!54 = !{!"jtbaa_stack", !23, i64 0}
!55 = !{!29}
!56 = !{!26, !30, !31, !32}
!57 = !DILocation(line: 214, scope: !58, inlinedAt: !50)
!58 = distinct !DISubprogram(name: "view;", linkageName: "view", scope: !59, file: !59, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!59 = !DIFile(filename: "subarray.jl", directory: ".")
!60 = !DILocation(line: 194, scope: !61, inlinedAt: !63)
!61 = distinct !DISubprogram(name: "size;", linkageName: "size", scope: !62, file: !62, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!62 = !DIFile(filename: "array.jl", directory: ".")
!63 = !DILocation(line: 98, scope: !64, inlinedAt: !66)
!64 = distinct !DISubprogram(name: "axes;", linkageName: "axes", scope: !65, file: !65, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!65 = !DIFile(filename: "abstractarray.jl", directory: ".")
!66 = !DILocation(line: 137, scope: !67, inlinedAt: !68)
!67 = distinct !DISubprogram(name: "axes1;", linkageName: "axes1", scope: !65, file: !65, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!68 = !DILocation(line: 389, scope: !69, inlinedAt: !70)
!69 = distinct !DISubprogram(name: "eachindex;", linkageName: "eachindex", scope: !65, file: !65, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!70 = !DILocation(line: 689, scope: !71, inlinedAt: !72)
!71 = distinct !DISubprogram(name: "checkbounds;", linkageName: "checkbounds", scope: !65, file: !65, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!72 = !DILocation(line: 699, scope: !71, inlinedAt: !57)
!73 = !{!23, !23, i64 0}
!74 = !{!31, !29}
!75 = !{!26, !30, !32}
!76 = !DILocation(line: 83, scope: !77, inlinedAt: !78)
!77 = distinct !DISubprogram(name: "<;", linkageName: "<", scope: !38, file: !38, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!78 = !DILocation(line: 425, scope: !79, inlinedAt: !80)
!79 = distinct !DISubprogram(name: ">;", linkageName: ">", scope: !42, file: !42, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!80 = !DILocation(line: 688, scope: !81, inlinedAt: !82)
!81 = distinct !DISubprogram(name: "isempty;", linkageName: "isempty", scope: !45, file: !45, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!82 = !DILocation(line: 757, scope: !83, inlinedAt: !70)
!83 = distinct !DISubprogram(name: "checkindex;", linkageName: "checkindex", scope: !65, file: !65, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!84 = !DILocation(line: 86, scope: !52, inlinedAt: !85)
!85 = !DILocation(line: 754, scope: !83, inlinedAt: !82)
!86 = !DILocation(line: 733, scope: !87, inlinedAt: !89)
!87 = distinct !DISubprogram(name: "reinterpret;", linkageName: "reinterpret", scope: !88, file: !88, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!88 = !DIFile(filename: "essentials.jl", directory: ".")
!89 = !DILocation(line: 668, scope: !90, inlinedAt: !85)
!90 = distinct !DISubprogram(name: "unsigned;", linkageName: "unsigned", scope: !88, file: !88, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!91 = !DILocation(line: 519, scope: !77, inlinedAt: !85)
!92 = !DILocation(line: 40, scope: !93, inlinedAt: !82)
!93 = distinct !DISubprogram(name: "&;", linkageName: "&", scope: !94, file: !94, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!94 = !DIFile(filename: "bool.jl", directory: ".")
!95 = !DILocation(line: 41, scope: !96, inlinedAt: !82)
!96 = distinct !DISubprogram(name: "|;", linkageName: "|", scope: !94, file: !94, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!97 = !DILocation(line: 891, scope: !98, inlinedAt: !100)
!98 = distinct !DISubprogram(name: "ensure_indexable;", linkageName: "ensure_indexable", scope: !99, file: !99, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!99 = !DIFile(filename: "multidimensional.jl", directory: ".")
!100 = !DILocation(line: 28, scope: !101, inlinedAt: !102)
!101 = distinct !DISubprogram(name: "SubArray;", linkageName: "SubArray", scope: !59, file: !59, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!102 = !DILocation(line: 249, scope: !103, inlinedAt: !104)
!103 = distinct !DISubprogram(name: "unsafe_view;", linkageName: "unsafe_view", scope: !59, file: !59, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!104 = !DILocation(line: 216, scope: !58, inlinedAt: !50)
!105 = !DILocation(line: 86, scope: !52, inlinedAt: !106)
!106 = !DILocation(line: 469, scope: !107, inlinedAt: !108)
!107 = distinct !DISubprogram(name: "compute_offset1;", linkageName: "compute_offset1", scope: !59, file: !59, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!108 = !DILocation(line: 38, scope: !101, inlinedAt: !100)
!109 = !DILocation(line: 22, scope: !101, inlinedAt: !108)
!110 = !{!30, !29}
!111 = !{!26, !31, !32}
!112 = !DILocation(line: 86, scope: !52, inlinedAt: !113)
!113 = !DILocation(line: 776, scope: !114, inlinedAt: !115)
!114 = distinct !DISubprogram(name: "length;", linkageName: "length", scope: !45, file: !45, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!115 = !DILocation(line: 683, scope: !116, inlinedAt: !117)
!116 = distinct !DISubprogram(name: "size;", linkageName: "size", scope: !45, file: !45, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!117 = !DILocation(line: 98, scope: !64, inlinedAt: !118)
!118 = !DILocation(line: 522, scope: !119, inlinedAt: !120)
!119 = distinct !DISubprogram(name: "_indices_sub;", linkageName: "_indices_sub", scope: !59, file: !59, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!120 = !DILocation(line: 517, scope: !121, inlinedAt: !122)
!121 = distinct !DISubprogram(name: "axes;", linkageName: "axes", scope: !59, file: !59, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!122 = !DILocation(line: 137, scope: !67, inlinedAt: !123)
!123 = !DILocation(line: 321, scope: !69, inlinedAt: !124)
!124 = !DILocation(line: 1233, scope: !125, inlinedAt: !50)
!125 = distinct !DISubprogram(name: "iterate;", linkageName: "iterate", scope: !65, file: !65, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!126 = !DILocation(line: 87, scope: !127, inlinedAt: !113)
!127 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !38, file: !38, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!128 = !DILocation(line: 479, scope: !129, inlinedAt: !130)
!129 = distinct !DISubprogram(name: "unchecked_oneto;", linkageName: "unchecked_oneto", scope: !45, file: !45, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!130 = !DILocation(line: 358, scope: !131, inlinedAt: !117)
!131 = distinct !DISubprogram(name: "map;", linkageName: "map", scope: !132, file: !132, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!132 = !DIFile(filename: "tuple.jl", directory: ".")
!133 = !DILocation(line: 83, scope: !77, inlinedAt: !134)
!134 = !DILocation(line: 425, scope: !79, inlinedAt: !135)
!135 = !DILocation(line: 688, scope: !81, inlinedAt: !136)
!136 = !DILocation(line: 917, scope: !137, inlinedAt: !138)
!137 = distinct !DISubprogram(name: "iterate;", linkageName: "iterate", scope: !45, file: !45, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!138 = !DILocation(line: 1233, scope: !125, inlinedAt: !124)
!139 = !DILocation(line: 699, scope: !71, inlinedAt: !140)
!140 = !DILocation(line: 338, scope: !141, inlinedAt: !142)
!141 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !59, file: !59, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!142 = !DILocation(line: 1235, scope: !125, inlinedAt: !124)
!143 = !DILocation(line: 1234, scope: !125, inlinedAt: !124)
!144 = !DILocation(line: 86, scope: !52, inlinedAt: !145)
!145 = !DILocation(line: 776, scope: !114, inlinedAt: !146)
!146 = !DILocation(line: 683, scope: !116, inlinedAt: !147)
!147 = !DILocation(line: 98, scope: !64, inlinedAt: !148)
!148 = !DILocation(line: 522, scope: !119, inlinedAt: !149)
!149 = !DILocation(line: 517, scope: !121, inlinedAt: !150)
!150 = !DILocation(line: 137, scope: !67, inlinedAt: !151)
!151 = !DILocation(line: 389, scope: !69, inlinedAt: !152)
!152 = !DILocation(line: 689, scope: !71, inlinedAt: !139)
!153 = !DILocation(line: 87, scope: !127, inlinedAt: !145)
!154 = !DILocation(line: 519, scope: !77, inlinedAt: !155)
!155 = !DILocation(line: 754, scope: !83, inlinedAt: !152)
!156 = !DILocation(line: 87, scope: !127, inlinedAt: !157)
!157 = !DILocation(line: 348, scope: !158, inlinedAt: !159)
!158 = distinct !DISubprogram(name: "_reindexlinear;", linkageName: "_reindexlinear", scope: !59, file: !59, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!159 = !DILocation(line: 339, scope: !141, inlinedAt: !142)
!160 = !DILocation(line: 919, scope: !161, inlinedAt: !159)
!161 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !88, file: !88, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!162 = !DILocation(line: 11, scope: !163, inlinedAt: !160)
!163 = distinct !DISubprogram(name: "length;", linkageName: "length", scope: !88, file: !88, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!164 = !DILocation(line: 920, scope: !161, inlinedAt: !159)
!165 = !{!166, !166, i64 0}
!166 = !{!"jtbaa_arrayptr", !167, i64 0}
!167 = !{!"jtbaa_array", !23, i64 0}
!168 = !{!31}
!169 = !{!26, !29, !30, !32}
!170 = !{i64 16}
!171 = !{i64 8}
!172 = !{!173, !173, i64 0}
!173 = !{!"jtbaa_memorylen", !167, i64 0}
!174 = !{i64 0, i64 1152921504606846975}
!175 = !{!176, !176, i64 0}
!176 = !{!"jtbaa_arraybuf", !177, i64 0}
!177 = !{!"jtbaa_data", !23, i64 0}
!178 = !{!30}
!179 = !{!26, !29, !31, !32}
!180 = !DILocation(line: 1234, scope: !125, inlinedAt: !181)
!181 = !DILocation(line: 151, scope: !4)
!182 = !DILocation(line: 87, scope: !127, inlinedAt: !183)
!183 = !DILocation(line: 150, scope: !4)
!184 = !DILocation(line: 637, scope: !185, inlinedAt: !187)
!185 = distinct !DISubprogram(name: "==;", linkageName: "==", scope: !186, file: !186, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!186 = !DIFile(filename: "promotion.jl", directory: ".")
!187 = !DILocation(line: 921, scope: !137, inlinedAt: !188)
!188 = !DILocation(line: 1233, scope: !125, inlinedAt: !181)
!189 = !DILocation(line: 87, scope: !127, inlinedAt: !190)
!190 = !DILocation(line: 922, scope: !137, inlinedAt: !188)
!191 = !DILocation(line: 338, scope: !141, inlinedAt: !192)
!192 = !DILocation(line: 1235, scope: !125, inlinedAt: !181)
!193 = !DILocation(line: 86, scope: !52, inlinedAt: !194)
!194 = !DILocation(line: 776, scope: !114, inlinedAt: !195)
!195 = !DILocation(line: 683, scope: !116, inlinedAt: !196)
!196 = !DILocation(line: 98, scope: !64, inlinedAt: !197)
!197 = !DILocation(line: 522, scope: !119, inlinedAt: !198)
!198 = !DILocation(line: 517, scope: !121, inlinedAt: !199)
!199 = !DILocation(line: 137, scope: !67, inlinedAt: !200)
!200 = !DILocation(line: 389, scope: !69, inlinedAt: !201)
!201 = !DILocation(line: 689, scope: !71, inlinedAt: !202)
!202 = !DILocation(line: 699, scope: !71, inlinedAt: !191)
!203 = !DILocation(line: 87, scope: !127, inlinedAt: !194)
!204 = !DILocation(line: 86, scope: !52, inlinedAt: !205)
!205 = !DILocation(line: 754, scope: !83, inlinedAt: !201)
!206 = !DILocation(line: 519, scope: !77, inlinedAt: !205)
!207 = !DILocation(line: 87, scope: !127, inlinedAt: !208)
!208 = !DILocation(line: 348, scope: !158, inlinedAt: !209)
!209 = !DILocation(line: 339, scope: !141, inlinedAt: !192)
!210 = !DILocation(line: 919, scope: !161, inlinedAt: !209)
!211 = !DILocation(line: 11, scope: !163, inlinedAt: !210)
!212 = !DILocation(line: 920, scope: !161, inlinedAt: !209)
!213 = !DILocation(line: 54, scope: !214, inlinedAt: !216)
!214 = distinct !DISubprogram(name: "getproperty;", linkageName: "getproperty", scope: !215, file: !215, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!215 = !DIFile(filename: "Base_compiler.jl", directory: ".")
!216 = !DILocation(line: 59, scope: !217, inlinedAt: !219)
!217 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !218, file: !218, type: !39, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!218 = !DIFile(filename: "refvalue.jl", directory: ".")
!219 = !DILocation(line: 152, scope: !4)
!220 = !{!32}
!221 = !{!26, !29, !30, !31}
!222 = !{i64 24}
!223 = !{!224, !224, i64 0}
!224 = !{!"jtbaa_immut", !225, i64 0}
!225 = !{!"jtbaa_value", !177, i64 0}
