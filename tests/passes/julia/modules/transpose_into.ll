; ModuleID = 'transpose_into!'
source_filename = "transpose_into!"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"

@jl_nothing = external constant ptr

; Function Signature: transpose_into!(Array{Float64, 2}, Array{Float64, 2})
;  @ kernels.jl:71 within `transpose_into!`
define swiftcc void @"julia_transpose_into!_4212"(ptr nonnull swiftself %pgcstack_arg, ptr addrspace(10) noundef nonnull align 8 dereferenceable(32) %"b::Array", ptr addrspace(10) noundef nonnull align 8 dereferenceable(32) %"a::Array") #0 !dbg !4 {
top:
  %"a::Array.size" = alloca [2 x i64], align 8
  %"a::Array.size6" = alloca [2 x i64], align 8
  %"new::Tuple" = alloca [2 x i64], align 8
  %"a::Array.size13" = alloca [2 x i64], align 8
  %"a::Array.size16" = alloca [2 x i64], align 8
  %"a::Array.size18" = alloca [2 x i64], align 8
  %"new::Tuple20" = alloca [2 x i64], align 8
  %"b::Array.size" = alloca [2 x i64], align 8
  %"b::Array.size24" = alloca [2 x i64], align 8
  %"new::Tuple42" = alloca [1 x i64], align 8
  %pgcstack = call ptr @julia.get_pgcstack()
  call void @llvm.dbg.declare(metadata ptr addrspace(10) %"b::Array", metadata !18, metadata !DIExpression()), !dbg !20
  call void @llvm.dbg.declare(metadata ptr addrspace(10) %"a::Array", metadata !19, metadata !DIExpression()), !dbg !20
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !21
  %0 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %0, align 8, !tbaa !25, !invariant.load !9
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !20
  fence syncscope("singlethread") seq_cst
;  @ kernels.jl:72 within `transpose_into!`
; ┌ @ abstractarray.jl:77 within `axes` @ abstractarray.jl:98
; │┌ @ array.jl:194 within `size`
    %1 = addrspacecast ptr addrspace(10) %"a::Array" to ptr addrspace(11), !dbg !27
    %"a::Array.size_ptr" = getelementptr inbounds i8, ptr addrspace(11) %1, i32 16, !dbg !27
    call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"a::Array.size", ptr addrspace(11) align 8 %"a::Array.size_ptr", i64 16, i1 false), !dbg !27, !tbaa !36, !alias.scope !37, !noalias !41
; │└
; │┌ @ tuple.jl:359 within `map`
; ││┌ @ tuple.jl:33 within `getindex`
     %"a::Array.size[2]_ptr" = getelementptr inbounds i8, ptr %"a::Array.size", i32 8, !dbg !45
; └└└
; ┌ @ range.jl:917 within `iterate`
; │┌ @ range.jl:688 within `isempty`
; ││┌ @ operators.jl:425 within `>`
; │││┌ @ int.jl:83 within `<`
      %"a::Array.size[2]_ptr.unbox" = load i64, ptr %"a::Array.size[2]_ptr", align 8, !dbg !50, !tbaa !61, !alias.scope !63, !noalias !64
      %2 = icmp slt i64 %"a::Array.size[2]_ptr.unbox", 1, !dbg !50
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
  %4 = trunc i8 %value_phi to i1, !dbg !35
  %5 = xor i1 %4, true, !dbg !35
  %6 = xor i1 %5, true, !dbg !35
  br i1 %6, label %L154, label %L8.L13_crit_edge, !dbg !35

L8.L13_crit_edge:                                 ; preds = %L8
; ┌ @ range.jl:917 within `iterate`
   br label %L13, !dbg !59

L13:                                              ; preds = %L8.L13_crit_edge, %L153
   %value_phi3 = phi i64 [ %value_phi1, %L8.L13_crit_edge ], [ %value_phi39, %L153 ]
   %value_phi4 = phi i64 [ %value_phi2, %L8.L13_crit_edge ], [ %value_phi40, %L153 ]
; └
; ┌ @ abstractarray.jl:77 within `axes` @ abstractarray.jl:98
; │┌ @ array.jl:194 within `size`
    %7 = addrspacecast ptr addrspace(10) %"a::Array" to ptr addrspace(11), !dbg !27
    %"a::Array.size_ptr5" = getelementptr inbounds i8, ptr addrspace(11) %7, i32 16, !dbg !27
    call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"a::Array.size6", ptr addrspace(11) align 8 %"a::Array.size_ptr5", i64 16, i1 false), !dbg !27, !tbaa !36, !alias.scope !37, !noalias !41
; └└
; ┌ @ range.jl:917 within `iterate`
; │┌ @ range.jl:688 within `isempty`
; ││┌ @ operators.jl:425 within `>`
; │││┌ @ int.jl:83 within `<`
      %"a::Array.size6.unbox" = load i64, ptr %"a::Array.size6", align 8, !dbg !50, !tbaa !61, !alias.scope !63, !noalias !64
      %8 = icmp slt i64 %"a::Array.size6.unbox", 1, !dbg !50
; │└└└
   %9 = xor i1 %8, true, !dbg !59
   br i1 %9, label %L21, label %L20, !dbg !59

L20:                                              ; preds = %L13
   br label %L22, !dbg !59

L21:                                              ; preds = %L13
   br label %L22, !dbg !59

L22:                                              ; preds = %L21, %L20
   %value_phi7 = phi i8 [ 1, %L20 ], [ 0, %L21 ]
   %value_phi8 = phi i64 [ 1, %L21 ], [ undef, %L20 ]
   %value_phi9 = phi i64 [ 1, %L21 ], [ undef, %L20 ]
; └
  %10 = trunc i8 %value_phi7 to i1, !dbg !35
  %11 = xor i1 %10, true, !dbg !35
  %12 = xor i1 %11, true, !dbg !35
  br i1 %12, label %L143, label %L22.L27_crit_edge, !dbg !35

L22.L27_crit_edge:                                ; preds = %L22
; ┌ @ range.jl:917 within `iterate`
   br label %L27, !dbg !59

L27:                                              ; preds = %L22.L27_crit_edge, %L142
   %value_phi10 = phi i64 [ %value_phi8, %L22.L27_crit_edge ], [ %value_phi35, %L142 ]
   %value_phi11 = phi i64 [ %value_phi9, %L22.L27_crit_edge ], [ %value_phi36, %L142 ]
; └
;  @ kernels.jl:73 within `transpose_into!`
; ┌ @ array.jl:928 within `getindex`
   br i1 false, label %L57, label %L31, !dbg !65

L31:                                              ; preds = %L27
   %13 = getelementptr inbounds i8, ptr %"new::Tuple", i32 0, !dbg !65
   store i64 %value_phi10, ptr %13, align 8, !dbg !65, !tbaa !61, !alias.scope !63, !noalias !64
   %14 = getelementptr inbounds i8, ptr %"new::Tuple", i32 8, !dbg !65
   store i64 %value_phi3, ptr %14, align 8, !dbg !65, !tbaa !61, !alias.scope !63, !noalias !64
; │┌ @ abstractarray.jl:699 within `checkbounds` @ abstractarray.jl:681
; ││┌ @ abstractarray.jl:98 within `axes`
; │││┌ @ array.jl:194 within `size`
      %15 = addrspacecast ptr addrspace(10) %"a::Array" to ptr addrspace(11), !dbg !68
      %"a::Array.size_ptr12" = getelementptr inbounds i8, ptr addrspace(11) %15, i32 16, !dbg !68
      call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"a::Array.size13", ptr addrspace(11) align 8 %"a::Array.size_ptr12", i64 16, i1 false), !dbg !68, !tbaa !36, !alias.scope !37, !noalias !41
; │││└
; │││┌ @ tuple.jl:359 within `map`
; ││││┌ @ tuple.jl:33 within `getindex`
       %"a::Array.size13[2]_ptr" = getelementptr inbounds i8, ptr %"a::Array.size13", i32 8, !dbg !73
       br label %L38, !dbg !73

L38:                                              ; preds = %L31
; ││└└└
; ││┌ @ abstractarray.jl:725 within `checkbounds_indices`
; │││┌ @ abstractarray.jl:754 within `checkindex`
; ││││┌ @ int.jl:86 within `-`
       %16 = sub i64 %value_phi10, 1, !dbg !75
; ││││└
; ││││┌ @ essentials.jl:668 within `unsigned`
; │││││┌ @ essentials.jl:733 within `reinterpret`
        %bitcast = load i64, ptr %"a::Array.size13", align 8, !dbg !81, !tbaa !61, !alias.scope !63, !noalias !64
; ││││└└
; ││││┌ @ int.jl:519 within `<`
       %17 = icmp ult i64 %16, %bitcast, !dbg !86
       br label %L43, !dbg !86

L43:                                              ; preds = %L38
; │││└└
; │││ @ abstractarray.jl:725 within `checkbounds_indices` @ abstractarray.jl:725
; │││┌ @ abstractarray.jl:754 within `checkindex`
; ││││┌ @ int.jl:86 within `-`
       %18 = sub i64 %value_phi3, 1, !dbg !87
; ││││└
; ││││┌ @ essentials.jl:668 within `unsigned`
; │││││┌ @ essentials.jl:733 within `reinterpret`
        %bitcast14 = load i64, ptr %"a::Array.size13[2]_ptr", align 8, !dbg !90, !tbaa !61, !alias.scope !63, !noalias !64
; ││││└└
; ││││┌ @ int.jl:519 within `<`
       %19 = icmp ult i64 %18, %bitcast14, !dbg !92
; │││└└
; │││┌ @ bool.jl:40 within `&`
      %20 = and i1 %19, true, !dbg !93
; │││└
     br label %L49, !dbg !89

L49:                                              ; preds = %L43
; │││ @ abstractarray.jl:725 within `checkbounds_indices`
; │││┌ @ bool.jl:40 within `&`
      %21 = and i1 %17, %20, !dbg !96
; │││└
     br label %L51, !dbg !79

L51:                                              ; preds = %L49
     br label %L52, !dbg !79

L52:                                              ; preds = %L51
; ││└
; ││ @ abstractarray.jl:699 within `checkbounds`
    %22 = xor i1 %21, true, !dbg !72
    br i1 %22, label %L54, label %L53, !dbg !72

L53:                                              ; preds = %L52
    br label %L56, !dbg !72

L54:                                              ; preds = %L52
    %23 = addrspacecast ptr %"new::Tuple" to ptr addrspace(11), !dbg !72
    call swiftcc void @j_throw_boundserror_4214(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"a::Array", ptr addrspace(11) nocapture readonly %23) #9, !dbg !72
    call void @llvm.trap(), !dbg !72
    unreachable, !dbg !72

L56:                                              ; preds = %L53
    br label %L57, !dbg !72

L57:                                              ; preds = %L56, %L27
; │└
; │ @ array.jl:929 within `getindex`
; │┌ @ abstractarray.jl:1377 within `_to_linear_index`
; ││┌ @ abstractarray.jl:3049 within `_sub2ind`
; │││┌ @ abstractarray.jl:98 within `axes`
; ││││┌ @ array.jl:194 within `size`
       %24 = addrspacecast ptr addrspace(10) %"a::Array" to ptr addrspace(11), !dbg !97
       %"a::Array.size_ptr15" = getelementptr inbounds i8, ptr addrspace(11) %24, i32 16, !dbg !97
       call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"a::Array.size16", ptr addrspace(11) align 8 %"a::Array.size_ptr15", i64 16, i1 false), !dbg !97, !tbaa !36, !alias.scope !37, !noalias !41
; │││└└
; │││ @ abstractarray.jl:3049 within `_sub2ind` @ abstractarray.jl:3065
; │││┌ @ abstractarray.jl:3081 within `_sub2ind_recurse`
; ││││┌ @ abstractarray.jl:3085 within `nextL`
; │││││┌ @ int.jl:88 within `*`
        %"a::Array.size16.unbox" = load i64, ptr %"a::Array.size16", align 8, !dbg !104, !tbaa !61, !alias.scope !63, !noalias !64
        %25 = mul i64 1, %"a::Array.size16.unbox", !dbg !104
; ││││└└
; ││││┌ @ abstractarray.jl:3088 within `offsetin`
; │││││┌ @ int.jl:86 within `-`
        %26 = sub i64 %value_phi10, 1, !dbg !111
; ││││└└
; ││││┌ @ int.jl:88 within `*`
       %27 = mul i64 %26, 1, !dbg !114
; ││││└
; ││││┌ @ int.jl:87 within `+`
       %28 = add i64 1, %27, !dbg !115
; ││││└
; ││││ @ abstractarray.jl:3081 within `_sub2ind_recurse` @ abstractarray.jl:3081
; ││││┌ @ abstractarray.jl:3088 within `offsetin`
; │││││┌ @ int.jl:86 within `-`
        %29 = sub i64 %value_phi3, 1, !dbg !117
; ││││└└
; ││││┌ @ int.jl:88 within `*`
       %30 = mul i64 %29, %25, !dbg !120
; ││││└
; ││││┌ @ int.jl:87 within `+`
       %31 = add i64 %28, %30, !dbg !121
; │└└└└
; │ @ array.jl:929 within `getindex` @ essentials.jl:919
   br i1 true, label %L84, label %L69, !dbg !122

L69:                                              ; preds = %L57
   %32 = sub i64 %31, 1, !dbg !122
; │┌ @ essentials.jl:12 within `length`
    %33 = addrspacecast ptr addrspace(10) %"a::Array" to ptr addrspace(11), !dbg !124
    %"a::Array.size_ptr17" = getelementptr inbounds i8, ptr addrspace(11) %33, i32 16, !dbg !124
    call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"a::Array.size18", ptr addrspace(11) align 8 %"a::Array.size_ptr17", i64 16, i1 false), !dbg !124, !tbaa !36, !alias.scope !37, !noalias !41
; ││┌ @ tuple.jl:33 within `getindex`
     %"a::Array.size18[2]_ptr" = getelementptr inbounds i8, ptr %"a::Array.size18", i32 8, !dbg !126
; ││└
; ││┌ @ int.jl:88 within `*`
     %"a::Array.size18.unbox" = load i64, ptr %"a::Array.size18", align 8, !dbg !127, !tbaa !61, !alias.scope !63, !noalias !64
     %"a::Array.size18[2]_ptr.unbox" = load i64, ptr %"a::Array.size18[2]_ptr", align 8, !dbg !127, !tbaa !61, !alias.scope !63, !noalias !64
     %34 = mul i64 %"a::Array.size18.unbox", %"a::Array.size18[2]_ptr.unbox", !dbg !127
; │└└
   %35 = icmp ult i64 %32, %34, !dbg !122
   %36 = xor i1 %35, true, !dbg !122
   br i1 %36, label %L81, label %L80, !dbg !122

L80:                                              ; preds = %L69
   br label %L84, !dbg !122

L81:                                              ; preds = %L69
   %37 = getelementptr inbounds i8, ptr %"new::Tuple42", i32 0, !dbg !122
   store i64 %31, ptr %37, align 8, !dbg !122, !tbaa !61, !alias.scope !63, !noalias !64
   %38 = addrspacecast ptr %"new::Tuple42" to ptr addrspace(11), !dbg !122
   call swiftcc void @j_throw_boundserror_4215(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"a::Array", ptr addrspace(11) nocapture readonly %38) #9, !dbg !122
   call void @llvm.trap(), !dbg !122
   unreachable, !dbg !122

L84:                                              ; preds = %L80, %L57
; │ @ array.jl:929 within `getindex` @ essentials.jl:920
   %39 = addrspacecast ptr addrspace(10) %"a::Array" to ptr addrspace(11), !dbg !128
   %40 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %39, i32 0, i32 0, !dbg !128
   %memoryref_data = load ptr, ptr addrspace(11) %40, align 8, !dbg !128, !tbaa !129, !alias.scope !132, !noalias !133
   %41 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %39, i32 0, i32 1, !dbg !128
   %memoryref_mem = load ptr addrspace(10), ptr addrspace(11) %41, align 8, !dbg !128, !tbaa !129, !alias.scope !132, !noalias !133, !dereferenceable_or_null !134, !align !135
   %42 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data, 0, !dbg !128
   %"a::Array.ref" = insertvalue { ptr, ptr addrspace(10) } %42, ptr addrspace(10) %memoryref_mem, 1, !dbg !128
   %memoryref_offset = sub i64 %31, 1, !dbg !128
   %memoryref_byteoffset = mul i64 %memoryref_offset, 8, !dbg !128
   %memoryref_data_byteoffset = getelementptr i8, ptr %memoryref_data, i64 %memoryref_byteoffset, !dbg !128
   %43 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset, 0, !dbg !128
   %memory_ref = insertvalue { ptr, ptr addrspace(10) } %43, ptr addrspace(10) %memoryref_mem, 1, !dbg !128
   %44 = addrspacecast ptr addrspace(10) %memoryref_mem to ptr addrspace(11), !dbg !128
   %45 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %44, i32 0, i32 0, !dbg !128
   %memory_len = load i64, ptr addrspace(11) %45, align 8, !dbg !128, !tbaa !136, !range !138, !alias.scope !132, !noalias !133
   %46 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem, ptr %memoryref_data), !dbg !128
   %memoryref_data19 = getelementptr inbounds i8, ptr addrspace(13) %46, i64 %memoryref_byteoffset, !dbg !128
   %47 = load double, ptr addrspace(13) %memoryref_data19, align 8, !dbg !128, !tbaa !139, !alias.scope !142, !noalias !143
   br label %L88, !dbg !128

L88:                                              ; preds = %L84
; │ @ array.jl:929 within `getindex`
   br label %L89, !dbg !103

L89:                                              ; preds = %L88
; └
; ┌ @ array.jl:997 within `setindex!`
; │┌ @ array.jl:1002 within `_setindex!`
    br i1 false, label %L117, label %L91, !dbg !144

L91:                                              ; preds = %L89
    %48 = getelementptr inbounds i8, ptr %"new::Tuple20", i32 0, !dbg !144
    store i64 %value_phi3, ptr %48, align 8, !dbg !144, !tbaa !61, !alias.scope !63, !noalias !64
    %49 = getelementptr inbounds i8, ptr %"new::Tuple20", i32 8, !dbg !144
    store i64 %value_phi10, ptr %49, align 8, !dbg !144, !tbaa !61, !alias.scope !63, !noalias !64
; ││┌ @ abstractarray.jl:699 within `checkbounds` @ abstractarray.jl:681
; │││┌ @ abstractarray.jl:98 within `axes`
; ││││┌ @ array.jl:194 within `size`
       %50 = addrspacecast ptr addrspace(10) %"b::Array" to ptr addrspace(11), !dbg !148
       %"b::Array.size_ptr" = getelementptr inbounds i8, ptr addrspace(11) %50, i32 16, !dbg !148
       call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"b::Array.size", ptr addrspace(11) align 8 %"b::Array.size_ptr", i64 16, i1 false), !dbg !148, !tbaa !36, !alias.scope !37, !noalias !41
; ││││└
; ││││┌ @ tuple.jl:359 within `map`
; │││││┌ @ tuple.jl:33 within `getindex`
        %"b::Array.size[2]_ptr" = getelementptr inbounds i8, ptr %"b::Array.size", i32 8, !dbg !152
        br label %L98, !dbg !152

L98:                                              ; preds = %L91
; │││└└└
; │││┌ @ abstractarray.jl:725 within `checkbounds_indices`
; ││││┌ @ abstractarray.jl:754 within `checkindex`
; │││││┌ @ int.jl:86 within `-`
        %51 = sub i64 %value_phi3, 1, !dbg !154
; │││││└
; │││││┌ @ essentials.jl:668 within `unsigned`
; ││││││┌ @ essentials.jl:733 within `reinterpret`
         %bitcast21 = load i64, ptr %"b::Array.size", align 8, !dbg !157, !tbaa !61, !alias.scope !63, !noalias !64
; │││││└└
; │││││┌ @ int.jl:519 within `<`
        %52 = icmp ult i64 %51, %bitcast21, !dbg !159
        br label %L103, !dbg !159

L103:                                             ; preds = %L98
; ││││└└
; ││││ @ abstractarray.jl:725 within `checkbounds_indices` @ abstractarray.jl:725
; ││││┌ @ abstractarray.jl:754 within `checkindex`
; │││││┌ @ int.jl:86 within `-`
        %53 = sub i64 %value_phi10, 1, !dbg !160
; │││││└
; │││││┌ @ essentials.jl:668 within `unsigned`
; ││││││┌ @ essentials.jl:733 within `reinterpret`
         %bitcast22 = load i64, ptr %"b::Array.size[2]_ptr", align 8, !dbg !163, !tbaa !61, !alias.scope !63, !noalias !64
; │││││└└
; │││││┌ @ int.jl:519 within `<`
        %54 = icmp ult i64 %53, %bitcast22, !dbg !165
; ││││└└
; ││││┌ @ bool.jl:40 within `&`
       %55 = and i1 %54, true, !dbg !166
; ││││└
      br label %L109, !dbg !162

L109:                                             ; preds = %L103
; ││││ @ abstractarray.jl:725 within `checkbounds_indices`
; ││││┌ @ bool.jl:40 within `&`
       %56 = and i1 %52, %55, !dbg !167
; ││││└
      br label %L111, !dbg !156

L111:                                             ; preds = %L109
      br label %L112, !dbg !156

L112:                                             ; preds = %L111
; │││└
; │││ @ abstractarray.jl:699 within `checkbounds`
     %57 = xor i1 %56, true, !dbg !151
     br i1 %57, label %L114, label %L113, !dbg !151

L113:                                             ; preds = %L112
     br label %L116, !dbg !151

L114:                                             ; preds = %L112
     %58 = addrspacecast ptr %"new::Tuple20" to ptr addrspace(11), !dbg !151
     call swiftcc void @j_throw_boundserror_4214(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"b::Array", ptr addrspace(11) nocapture readonly %58) #9, !dbg !151
     call void @llvm.trap(), !dbg !151
     unreachable, !dbg !151

L116:                                             ; preds = %L113
     br label %L117, !dbg !151

L117:                                             ; preds = %L116, %L89
; ││└
; ││ @ array.jl:1003 within `_setindex!`
; ││┌ @ Base_compiler.jl:54 within `getproperty`
     %59 = addrspacecast ptr addrspace(10) %"b::Array" to ptr addrspace(11), !dbg !168
     %60 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %59, i32 0, i32 0, !dbg !168
     %memoryref_data25 = load ptr, ptr addrspace(11) %60, align 8, !dbg !168, !tbaa !129, !alias.scope !132, !noalias !133
     %61 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %59, i32 0, i32 1, !dbg !168
     %memoryref_mem31 = load ptr addrspace(10), ptr addrspace(11) %61, align 8, !dbg !168, !tbaa !129, !alias.scope !132, !noalias !133, !dereferenceable_or_null !134, !align !135
     %62 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data25, 0, !dbg !168
     %"b::Array.ref" = insertvalue { ptr, ptr addrspace(10) } %62, ptr addrspace(10) %memoryref_mem31, 1, !dbg !168
; ││└
; ││┌ @ abstractarray.jl:1377 within `_to_linear_index`
; │││┌ @ abstractarray.jl:3049 within `_sub2ind`
; ││││┌ @ abstractarray.jl:98 within `axes`
; │││││┌ @ array.jl:194 within `size`
        %63 = addrspacecast ptr addrspace(10) %"b::Array" to ptr addrspace(11), !dbg !172
        %"b::Array.size_ptr23" = getelementptr inbounds i8, ptr addrspace(11) %63, i32 16, !dbg !172
        call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"b::Array.size24", ptr addrspace(11) align 8 %"b::Array.size_ptr23", i64 16, i1 false), !dbg !172, !tbaa !36, !alias.scope !37, !noalias !41
; ││││└└
; ││││ @ abstractarray.jl:3049 within `_sub2ind` @ abstractarray.jl:3065
; ││││┌ @ abstractarray.jl:3081 within `_sub2ind_recurse`
; │││││┌ @ abstractarray.jl:3085 within `nextL`
; ││││││┌ @ int.jl:88 within `*`
         %"b::Array.size24.unbox" = load i64, ptr %"b::Array.size24", align 8, !dbg !176, !tbaa !61, !alias.scope !63, !noalias !64
         %64 = mul i64 1, %"b::Array.size24.unbox", !dbg !176
; │││││└└
; │││││┌ @ abstractarray.jl:3088 within `offsetin`
; ││││││┌ @ int.jl:86 within `-`
         %65 = sub i64 %value_phi3, 1, !dbg !180
; │││││└└
; │││││┌ @ int.jl:88 within `*`
        %66 = mul i64 %65, 1, !dbg !182
; │││││└
; │││││┌ @ int.jl:87 within `+`
        %67 = add i64 1, %66, !dbg !183
; │││││└
; │││││ @ abstractarray.jl:3081 within `_sub2ind_recurse` @ abstractarray.jl:3081
; │││││┌ @ abstractarray.jl:3088 within `offsetin`
; ││││││┌ @ int.jl:86 within `-`
         %68 = sub i64 %value_phi10, 1, !dbg !184
; │││││└└
; │││││┌ @ int.jl:88 within `*`
        %69 = mul i64 %68, %64, !dbg !187
; │││││└
; │││││┌ @ int.jl:87 within `+`
        %70 = add i64 %67, %69, !dbg !188
; ││└└└└
    %memoryref_offset27 = sub i64 %70, 1, !dbg !171
    %memoryref_byteoffset28 = mul i64 %memoryref_offset27, 8, !dbg !171
    %memoryref_data_byteoffset29 = getelementptr i8, ptr %memoryref_data25, i64 %memoryref_byteoffset28, !dbg !171
    %71 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset29, 0, !dbg !171
    %memory_ref30 = insertvalue { ptr, ptr addrspace(10) } %71, ptr addrspace(10) %memoryref_mem31, 1, !dbg !171
    %72 = addrspacecast ptr addrspace(10) %memoryref_mem31 to ptr addrspace(11), !dbg !171
    %73 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %72, i32 0, i32 0, !dbg !171
    %memory_len32 = load i64, ptr addrspace(11) %73, align 8, !dbg !171, !tbaa !136, !range !138, !alias.scope !132, !noalias !133
    %74 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem31, ptr %memoryref_data25), !dbg !171
    %memoryref_data33 = getelementptr inbounds i8, ptr addrspace(13) %74, i64 %memoryref_byteoffset28, !dbg !171
    store double %47, ptr addrspace(13) %memoryref_data33, align 8, !dbg !171, !tbaa !139, !alias.scope !142, !noalias !143
; ││ @ array.jl:1004 within `_setindex!`
    br label %L131, !dbg !189

L131:                                             ; preds = %L117
; │└
   br label %L132, !dbg !146

L132:                                             ; preds = %L131
; └
;  @ kernels.jl:74 within `transpose_into!`
; ┌ @ range.jl:921 within `iterate`
; │┌ @ promotion.jl:637 within `==`
    %"a::Array.size6.unbox34" = load i64, ptr %"a::Array.size6", align 8, !dbg !190, !tbaa !61, !alias.scope !63, !noalias !64
    %75 = icmp eq i64 %value_phi11, %"a::Array.size6.unbox34", !dbg !190
; │└
   %76 = xor i1 %75, true, !dbg !193
   br i1 %76, label %L135, label %L134, !dbg !193

L134:                                             ; preds = %L132
   br label %L137, !dbg !193

L135:                                             ; preds = %L132
; │ @ range.jl:922 within `iterate`
; │┌ @ int.jl:87 within `+`
    %77 = add i64 %value_phi11, 1, !dbg !195
; │└
; │ @ range.jl:921 within `iterate`
   br label %L137, !dbg !193

L137:                                             ; preds = %L135, %L134
   %value_phi35 = phi i64 [ %77, %L135 ], [ undef, %L134 ]
   %value_phi36 = phi i64 [ %77, %L135 ], [ undef, %L134 ]
   %value_phi37 = phi i8 [ 1, %L134 ], [ 0, %L135 ]
; └
  %78 = trunc i8 %value_phi37 to i1, !dbg !194
  %79 = xor i1 %78, true, !dbg !194
  %80 = xor i1 %79, true, !dbg !194
  br i1 %80, label %L143, label %L142, !dbg !194

L142:                                             ; preds = %L137
;  @ kernels.jl:72 within `transpose_into!`
; ┌ @ range.jl:917 within `iterate`
   br label %L27, !dbg !59

L143:                                             ; preds = %L137, %L22
; └
;  @ kernels.jl:74 within `transpose_into!`
; ┌ @ range.jl:921 within `iterate`
; │┌ @ promotion.jl:637 within `==`
    %"a::Array.size[2]_ptr.unbox38" = load i64, ptr %"a::Array.size[2]_ptr", align 8, !dbg !190, !tbaa !61, !alias.scope !63, !noalias !64
    %81 = icmp eq i64 %value_phi4, %"a::Array.size[2]_ptr.unbox38", !dbg !190
; │└
   %82 = xor i1 %81, true, !dbg !193
   br i1 %82, label %L146, label %L145, !dbg !193

L145:                                             ; preds = %L143
   br label %L148, !dbg !193

L146:                                             ; preds = %L143
; │ @ range.jl:922 within `iterate`
; │┌ @ int.jl:87 within `+`
    %83 = add i64 %value_phi4, 1, !dbg !195
; │└
; │ @ range.jl:921 within `iterate`
   br label %L148, !dbg !193

L148:                                             ; preds = %L146, %L145
   %value_phi39 = phi i64 [ %83, %L146 ], [ undef, %L145 ]
   %value_phi40 = phi i64 [ %83, %L146 ], [ undef, %L145 ]
   %value_phi41 = phi i8 [ 1, %L145 ], [ 0, %L146 ]
; └
  %84 = trunc i8 %value_phi41 to i1, !dbg !194
  %85 = xor i1 %84, true, !dbg !194
  %86 = xor i1 %85, true, !dbg !194
  br i1 %86, label %L154, label %L153, !dbg !194

L153:                                             ; preds = %L148
;  @ kernels.jl:72 within `transpose_into!`
; ┌ @ range.jl:917 within `iterate`
   br label %L13, !dbg !59

L154:                                             ; preds = %L148, %L8
; └
;  @ kernels.jl:74 within `transpose_into!`
  ret void, !dbg !194

after_noret:                                      ; No predecessors!
;  @ kernels.jl:73 within `transpose_into!`
; ┌ @ array.jl:997 within `setindex!`
; │┌ @ array.jl:1002 within `_setindex!`
; ││┌ @ abstractarray.jl:699 within `checkbounds`
     call void @llvm.trap(), !dbg !151
     unreachable, !dbg !151

after_noret43:                                    ; No predecessors!
; └└└
; ┌ @ array.jl:929 within `getindex` @ essentials.jl:919
   call void @llvm.trap(), !dbg !122
   unreachable, !dbg !122

after_noret44:                                    ; No predecessors!
; │ @ array.jl:928 within `getindex`
; │┌ @ abstractarray.jl:699 within `checkbounds`
    call void @llvm.trap(), !dbg !72
    unreachable, !dbg !72
; └└
}

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @"jfptr_transpose_into!_4213"(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #1 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !25, !invariant.load !9, !alias.scope !197, !noalias !198, !nonnull !9, !dereferenceable !199, !align !135
  %2 = getelementptr inbounds i8, ptr %"args::Any[]", i32 8
  %3 = load ptr addrspace(10), ptr %2, align 8, !tbaa !25, !invariant.load !9, !alias.scope !197, !noalias !198, !nonnull !9, !dereferenceable !199, !align !135
  call swiftcc void @"julia_transpose_into!_4212"(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %1, ptr addrspace(10) %3)
  %jl_nothing = load ptr, ptr @jl_nothing, align 8, !tbaa !25, !invariant.load !9, !alias.scope !197, !noalias !198, !nonnull !9
  %4 = addrspacecast ptr %jl_nothing to ptr addrspace(10)
  ret ptr addrspace(10) %4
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

; Function Signature: throw_boundserror(Array{Float64, 2}, Tuple{Int64, Int64})
; Function Attrs: noreturn
declare swiftcc void @j_throw_boundserror_4214(ptr nonnull swiftself, ptr addrspace(10), ptr addrspace(11) nocapture readonly) #6

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #7

; Function Signature: throw_boundserror(Array{Float64, 2}, Tuple{Int64})
; Function Attrs: noreturn
declare swiftcc void @j_throw_boundserror_4215(ptr nonnull swiftself, ptr addrspace(10), ptr addrspace(11) nocapture readonly) #8

attributes #0 = { "frame-pointer"="all" "julia.fsig"="transpose_into!(Array{Float64, 2}, Array{Float64, 2})" "probe-stack"="inline-asm" }
attributes #1 = { noinline optnone "frame-pointer"="all" "probe-stack"="inline-asm" }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { norecurse nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { noreturn "frame-pointer"="all" "julia.fsig"="throw_boundserror(Array{Float64, 2}, Tuple{Int64, Int64})" "probe-stack"="inline-asm" }
attributes #7 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #8 = { noreturn "frame-pointer"="all" "julia.fsig"="throw_boundserror(Array{Float64, 2}, Tuple{Int64})" "probe-stack"="inline-asm" }
attributes #9 = { noreturn }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 2, !"Dwarf Version", i32 4}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !3, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!3 = !DIFile(filename: "julia", directory: ".")
!4 = distinct !DISubprogram(name: "transpose_into!", linkageName: "julia_transpose_into!_4212", scope: null, file: !5, line: 71, type: !6, scopeLine: 71, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !16)
!5 = !DIFile(filename: "kernels.jl", directory: ".")
!6 = !DISubroutineType(types: !7)
!7 = !{!8, !10, !11, !11}
!8 = !DICompositeType(tag: DW_TAG_structure_type, name: "Nothing", align: 8, elements: !9, runtimeLang: DW_LANG_Julia, identifier: "140348027862016")
!9 = !{}
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "#transpose_into!", align: 8, elements: !9, runtimeLang: DW_LANG_Julia, identifier: "140347869806672")
!11 = !DIDerivedType(tag: DW_TAG_typedef, name: "Array", baseType: !12)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 64, align: 64)
!13 = !DICompositeType(tag: DW_TAG_structure_type, name: "jl_value_t", file: !14, line: 71, align: 64, elements: !15)
!14 = !DIFile(filename: "julia.h", directory: "")
!15 = !{!12}
!16 = !{!17, !18, !19}
!17 = !DILocalVariable(name: "#self#", arg: 1, scope: !4, file: !5, line: 71, type: !10)
!18 = !DILocalVariable(name: "b", arg: 2, scope: !4, file: !5, line: 71, type: !11)
!19 = !DILocalVariable(name: "a", arg: 3, scope: !4, file: !5, line: 71, type: !11)
!20 = !DILocation(line: 71, scope: !4)
!21 = !{!22, !22, i64 0}
!22 = !{!"jtbaa_gcframe", !23, i64 0}
!23 = !{!"jtbaa", !24, i64 0}
!24 = !{!"jtbaa"}
!25 = !{!26, !26, i64 0, i64 1}
!26 = !{!"jtbaa_const", !23, i64 0}
!27 = !DILocation(line: 194, scope: !28, inlinedAt: !31)
!28 = distinct !DISubprogram(name: "size;", linkageName: "size", scope: !29, file: !29, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!29 = !DIFile(filename: "array.jl", directory: ".")
!30 = !DISubroutineType(types: !9)
!31 = !DILocation(line: 98, scope: !32, inlinedAt: !34)
!32 = distinct !DISubprogram(name: "axes;", linkageName: "axes", scope: !33, file: !33, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!33 = !DIFile(filename: "abstractarray.jl", directory: ".")
!34 = !DILocation(line: 77, scope: !32, inlinedAt: !35)
!35 = !DILocation(line: 72, scope: !4)
!36 = !{!23, !23, i64 0}
!37 = !{!38, !40}
!38 = !{!"jnoalias_typemd", !39}
!39 = !{!"jnoalias"}
!40 = !{!"jnoalias_stack", !39}
!41 = !{!42, !43, !44}
!42 = !{!"jnoalias_gcframe", !39}
!43 = !{!"jnoalias_data", !39}
!44 = !{!"jnoalias_const", !39}
!45 = !DILocation(line: 33, scope: !46, inlinedAt: !48)
!46 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !47, file: !47, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!47 = !DIFile(filename: "tuple.jl", directory: ".")
!48 = !DILocation(line: 359, scope: !49, inlinedAt: !31)
!49 = distinct !DISubprogram(name: "map;", linkageName: "map", scope: !47, file: !47, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!50 = !DILocation(line: 83, scope: !51, inlinedAt: !53)
!51 = distinct !DISubprogram(name: "<;", linkageName: "<", scope: !52, file: !52, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!52 = !DIFile(filename: "int.jl", directory: ".")
!53 = !DILocation(line: 425, scope: !54, inlinedAt: !56)
!54 = distinct !DISubprogram(name: ">;", linkageName: ">", scope: !55, file: !55, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!55 = !DIFile(filename: "operators.jl", directory: ".")
!56 = !DILocation(line: 688, scope: !57, inlinedAt: !59)
!57 = distinct !DISubprogram(name: "isempty;", linkageName: "isempty", scope: !58, file: !58, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!58 = !DIFile(filename: "range.jl", directory: ".")
!59 = !DILocation(line: 917, scope: !60, inlinedAt: !35)
!60 = distinct !DISubprogram(name: "iterate;", linkageName: "iterate", scope: !58, file: !58, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!61 = !{!62, !62, i64 0}
!62 = !{!"jtbaa_stack", !23, i64 0}
!63 = !{!40}
!64 = !{!42, !43, !38, !44}
!65 = !DILocation(line: 928, scope: !66, inlinedAt: !67)
!66 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !29, file: !29, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!67 = !DILocation(line: 73, scope: !4)
!68 = !DILocation(line: 194, scope: !28, inlinedAt: !69)
!69 = !DILocation(line: 98, scope: !32, inlinedAt: !70)
!70 = !DILocation(line: 681, scope: !71, inlinedAt: !72)
!71 = distinct !DISubprogram(name: "checkbounds;", linkageName: "checkbounds", scope: !33, file: !33, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!72 = !DILocation(line: 699, scope: !71, inlinedAt: !65)
!73 = !DILocation(line: 33, scope: !46, inlinedAt: !74)
!74 = !DILocation(line: 359, scope: !49, inlinedAt: !69)
!75 = !DILocation(line: 86, scope: !76, inlinedAt: !77)
!76 = distinct !DISubprogram(name: "-;", linkageName: "-", scope: !52, file: !52, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!77 = !DILocation(line: 754, scope: !78, inlinedAt: !79)
!78 = distinct !DISubprogram(name: "checkindex;", linkageName: "checkindex", scope: !33, file: !33, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!79 = !DILocation(line: 725, scope: !80, inlinedAt: !70)
!80 = distinct !DISubprogram(name: "checkbounds_indices;", linkageName: "checkbounds_indices", scope: !33, file: !33, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!81 = !DILocation(line: 733, scope: !82, inlinedAt: !84)
!82 = distinct !DISubprogram(name: "reinterpret;", linkageName: "reinterpret", scope: !83, file: !83, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!83 = !DIFile(filename: "essentials.jl", directory: ".")
!84 = !DILocation(line: 668, scope: !85, inlinedAt: !77)
!85 = distinct !DISubprogram(name: "unsigned;", linkageName: "unsigned", scope: !83, file: !83, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!86 = !DILocation(line: 519, scope: !51, inlinedAt: !77)
!87 = !DILocation(line: 86, scope: !76, inlinedAt: !88)
!88 = !DILocation(line: 754, scope: !78, inlinedAt: !89)
!89 = !DILocation(line: 725, scope: !80, inlinedAt: !79)
!90 = !DILocation(line: 733, scope: !82, inlinedAt: !91)
!91 = !DILocation(line: 668, scope: !85, inlinedAt: !88)
!92 = !DILocation(line: 519, scope: !51, inlinedAt: !88)
!93 = !DILocation(line: 40, scope: !94, inlinedAt: !89)
!94 = distinct !DISubprogram(name: "&;", linkageName: "&", scope: !95, file: !95, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!95 = !DIFile(filename: "bool.jl", directory: ".")
!96 = !DILocation(line: 40, scope: !94, inlinedAt: !79)
!97 = !DILocation(line: 194, scope: !28, inlinedAt: !98)
!98 = !DILocation(line: 98, scope: !32, inlinedAt: !99)
!99 = !DILocation(line: 3049, scope: !100, inlinedAt: !101)
!100 = distinct !DISubprogram(name: "_sub2ind;", linkageName: "_sub2ind", scope: !33, file: !33, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!101 = !DILocation(line: 1377, scope: !102, inlinedAt: !103)
!102 = distinct !DISubprogram(name: "_to_linear_index;", linkageName: "_to_linear_index", scope: !33, file: !33, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!103 = !DILocation(line: 929, scope: !66, inlinedAt: !67)
!104 = !DILocation(line: 88, scope: !105, inlinedAt: !106)
!105 = distinct !DISubprogram(name: "*;", linkageName: "*", scope: !52, file: !52, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!106 = !DILocation(line: 3085, scope: !107, inlinedAt: !108)
!107 = distinct !DISubprogram(name: "nextL;", linkageName: "nextL", scope: !33, file: !33, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!108 = !DILocation(line: 3081, scope: !109, inlinedAt: !110)
!109 = distinct !DISubprogram(name: "_sub2ind_recurse;", linkageName: "_sub2ind_recurse", scope: !33, file: !33, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!110 = !DILocation(line: 3065, scope: !100, inlinedAt: !99)
!111 = !DILocation(line: 86, scope: !76, inlinedAt: !112)
!112 = !DILocation(line: 3088, scope: !113, inlinedAt: !108)
!113 = distinct !DISubprogram(name: "offsetin;", linkageName: "offsetin", scope: !33, file: !33, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!114 = !DILocation(line: 88, scope: !105, inlinedAt: !108)
!115 = !DILocation(line: 87, scope: !116, inlinedAt: !108)
!116 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !52, file: !52, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!117 = !DILocation(line: 86, scope: !76, inlinedAt: !118)
!118 = !DILocation(line: 3088, scope: !113, inlinedAt: !119)
!119 = !DILocation(line: 3081, scope: !109, inlinedAt: !108)
!120 = !DILocation(line: 88, scope: !105, inlinedAt: !119)
!121 = !DILocation(line: 87, scope: !116, inlinedAt: !119)
!122 = !DILocation(line: 919, scope: !123, inlinedAt: !103)
!123 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !83, file: !83, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!124 = !DILocation(line: 12, scope: !125, inlinedAt: !122)
!125 = distinct !DISubprogram(name: "length;", linkageName: "length", scope: !83, file: !83, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!126 = !DILocation(line: 33, scope: !46, inlinedAt: !124)
!127 = !DILocation(line: 88, scope: !105, inlinedAt: !124)
!128 = !DILocation(line: 920, scope: !123, inlinedAt: !103)
!129 = !{!130, !130, i64 0}
!130 = !{!"jtbaa_arrayptr", !131, i64 0}
!131 = !{!"jtbaa_array", !23, i64 0}
!132 = !{!38}
!133 = !{!42, !40, !43, !44}
!134 = !{i64 16}
!135 = !{i64 8}
!136 = !{!137, !137, i64 0}
!137 = !{!"jtbaa_memorylen", !131, i64 0}
!138 = !{i64 0, i64 1152921504606846975}
!139 = !{!140, !140, i64 0}
!140 = !{!"jtbaa_arraybuf", !141, i64 0}
!141 = !{!"jtbaa_data", !23, i64 0}
!142 = !{!43}
!143 = !{!42, !40, !38, !44}
!144 = !DILocation(line: 1002, scope: !145, inlinedAt: !146)
!145 = distinct !DISubprogram(name: "_setindex!;", linkageName: "_setindex!", scope: !29, file: !29, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!146 = !DILocation(line: 997, scope: !147, inlinedAt: !67)
!147 = distinct !DISubprogram(name: "setindex!;", linkageName: "setindex!", scope: !29, file: !29, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!148 = !DILocation(line: 194, scope: !28, inlinedAt: !149)
!149 = !DILocation(line: 98, scope: !32, inlinedAt: !150)
!150 = !DILocation(line: 681, scope: !71, inlinedAt: !151)
!151 = !DILocation(line: 699, scope: !71, inlinedAt: !144)
!152 = !DILocation(line: 33, scope: !46, inlinedAt: !153)
!153 = !DILocation(line: 359, scope: !49, inlinedAt: !149)
!154 = !DILocation(line: 86, scope: !76, inlinedAt: !155)
!155 = !DILocation(line: 754, scope: !78, inlinedAt: !156)
!156 = !DILocation(line: 725, scope: !80, inlinedAt: !150)
!157 = !DILocation(line: 733, scope: !82, inlinedAt: !158)
!158 = !DILocation(line: 668, scope: !85, inlinedAt: !155)
!159 = !DILocation(line: 519, scope: !51, inlinedAt: !155)
!160 = !DILocation(line: 86, scope: !76, inlinedAt: !161)
!161 = !DILocation(line: 754, scope: !78, inlinedAt: !162)
!162 = !DILocation(line: 725, scope: !80, inlinedAt: !156)
!163 = !DILocation(line: 733, scope: !82, inlinedAt: !164)
!164 = !DILocation(line: 668, scope: !85, inlinedAt: !161)
!165 = !DILocation(line: 519, scope: !51, inlinedAt: !161)
!166 = !DILocation(line: 40, scope: !94, inlinedAt: !162)
!167 = !DILocation(line: 40, scope: !94, inlinedAt: !156)
!168 = !DILocation(line: 54, scope: !169, inlinedAt: !171)
!169 = distinct !DISubprogram(name: "getproperty;", linkageName: "getproperty", scope: !170, file: !170, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!170 = !DIFile(filename: "Base_compiler.jl", directory: ".")
!171 = !DILocation(line: 1003, scope: !145, inlinedAt: !146)
!172 = !DILocation(line: 194, scope: !28, inlinedAt: !173)
!173 = !DILocation(line: 98, scope: !32, inlinedAt: !174)
!174 = !DILocation(line: 3049, scope: !100, inlinedAt: !175)
!175 = !DILocation(line: 1377, scope: !102, inlinedAt: !171)
!176 = !DILocation(line: 88, scope: !105, inlinedAt: !177)
!177 = !DILocation(line: 3085, scope: !107, inlinedAt: !178)
!178 = !DILocation(line: 3081, scope: !109, inlinedAt: !179)
!179 = !DILocation(line: 3065, scope: !100, inlinedAt: !174)
!180 = !DILocation(line: 86, scope: !76, inlinedAt: !181)
!181 = !DILocation(line: 3088, scope: !113, inlinedAt: !178)
!182 = !DILocation(line: 88, scope: !105, inlinedAt: !178)
!183 = !DILocation(line: 87, scope: !116, inlinedAt: !178)
!184 = !DILocation(line: 86, scope: !76, inlinedAt: !185)
!185 = !DILocation(line: 3088, scope: !113, inlinedAt: !186)
!186 = !DILocation(line: 3081, scope: !109, inlinedAt: !178)
!187 = !DILocation(line: 88, scope: !105, inlinedAt: !186)
!188 = !DILocation(line: 87, scope: !116, inlinedAt: !186)
!189 = !DILocation(line: 1004, scope: !145, inlinedAt: !146)
!190 = !DILocation(line: 637, scope: !191, inlinedAt: !193)
!191 = distinct !DISubprogram(name: "==;", linkageName: "==", scope: !192, file: !192, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!192 = !DIFile(filename: "promotion.jl", directory: ".")
!193 = !DILocation(line: 921, scope: !60, inlinedAt: !194)
!194 = !DILocation(line: 74, scope: !4)
!195 = !DILocation(line: 87, scope: !116, inlinedAt: !196)
!196 = !DILocation(line: 922, scope: !60, inlinedAt: !194)
!197 = !{!44}
!198 = !{!42, !40, !43, !38}
!199 = !{i64 32}
