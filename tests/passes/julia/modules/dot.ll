; ModuleID = 'dot'
source_filename = "dot"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"

@"jl_global#3546" = private unnamed_addr constant ptr @"jl_global#3546.jit", !julia.constgv !0
@"jl_global#3547" = private unnamed_addr constant ptr @"jl_global#3547.jit", !julia.constgv !0
@"+Main.Base.OneTo#3548" = private unnamed_addr constant ptr @"+Main.Base.OneTo#3548.jit", !julia.constgv !0

@"jl_global#3547.jit" = private alias ptr, inttoptr (i64 140347948813296 to ptr)
@"+Main.Base.OneTo#3548.jit" = private alias ptr, inttoptr (i64 140347995549712 to ptr)
@"jl_global#3546.jit" = private alias ptr, inttoptr (i64 140348021285888 to ptr)

; Function Signature: dot(Array{Float32, 1}, Array{Float32, 1})
;  @ kernels.jl:57 within `dot`
define swiftcc float @julia_dot_3541(ptr nonnull swiftself %pgcstack_arg, ptr addrspace(10) noundef nonnull align 8 dereferenceable(24) %"x::Array", ptr addrspace(10) noundef nonnull align 8 dereferenceable(24) %"y::Array") #0 !dbg !5 {
top:
  %"x::Array.size" = alloca i64, align 8
  %"new::OneTo" = alloca [1 x i64], align 8
  %"y::Array.size" = alloca i64, align 8
  %"new::Tuple" = alloca [1 x i64], align 8
  %"x::Array.size5" = alloca i64, align 8
  %"y::Array.size9" = alloca i64, align 8
  %"new::Tuple20" = alloca [1 x i64], align 8
  %"new::Tuple21" = alloca [1 x i64], align 8
  %"x::Array.size26" = alloca i64, align 8
  %"new::OneTo27" = alloca [1 x i64], align 8
  %"y::Array.size29" = alloca i64, align 8
  %"new::OneTo30" = alloca [1 x i64], align 8
  %pgcstack = call ptr @julia.get_pgcstack()
  call void @llvm.dbg.declare(metadata ptr addrspace(10) %"x::Array", metadata !18, metadata !DIExpression()), !dbg !20
  call void @llvm.dbg.declare(metadata ptr addrspace(10) %"y::Array", metadata !19, metadata !DIExpression()), !dbg !20
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !21
  %0 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %0, align 8, !tbaa !25, !invariant.load !0
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !20
  fence syncscope("singlethread") seq_cst
;  @ kernels.jl:59 within `dot`
; ┌ @ simdloop.jl:69 within `macro expansion`
; │┌ @ abstractarray.jl:382 within `eachindex` @ abstractarray.jl:392 @ abstractarray.jl:389
; ││┌ @ abstractarray.jl:137 within `axes1`
; │││┌ @ abstractarray.jl:98 within `axes`
; ││││┌ @ array.jl:194 within `size`
       %1 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !27
       %"x::Array.size_ptr" = getelementptr inbounds i8, ptr addrspace(11) %1, i32 16, !dbg !27
       call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size", ptr addrspace(11) align 8 %"x::Array.size_ptr", i64 8, i1 false), !dbg !27, !tbaa !44, !alias.scope !45, !noalias !49
; ││││└
; ││││┌ @ tuple.jl:358 within `map`
; │││││┌ @ range.jl:479 within `unchecked_oneto`
        %2 = getelementptr inbounds i8, ptr %"new::OneTo", i32 0, !dbg !53
        call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 %"x::Array.size", i64 8, i1 false), !dbg !53, !tbaa !59, !alias.scope !61, !noalias !62
; ││└└└└
; ││ @ abstractarray.jl:382 within `eachindex` @ abstractarray.jl:393
; ││┌ @ abstractarray.jl:399 within `_all_match_first`
; │││┌ @ abstractarray.jl:393 within `#eachindex##0`
; ││││┌ @ abstractarray.jl:389 within `eachindex`
; │││││┌ @ abstractarray.jl:137 within `axes1`
; ││││││┌ @ abstractarray.jl:98 within `axes`
; │││││││┌ @ array.jl:194 within `size`
          %3 = addrspacecast ptr addrspace(10) %"y::Array" to ptr addrspace(11), !dbg !63
          %"y::Array.size_ptr" = getelementptr inbounds i8, ptr addrspace(11) %3, i32 16, !dbg !63
          call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"y::Array.size", ptr addrspace(11) align 8 %"y::Array.size_ptr", i64 8, i1 false), !dbg !63, !tbaa !44, !alias.scope !45, !noalias !49
; │││└└└└└
; │││┌ @ range.jl:1134 within `==` @ promotion.jl:637
      %"x::Array.size.unbox" = load i64, ptr %"x::Array.size", align 8, !dbg !72, !tbaa !59, !alias.scope !61, !noalias !62
      %"y::Array.size.unbox" = load i64, ptr %"y::Array.size", align 8, !dbg !72, !tbaa !59, !alias.scope !61, !noalias !62
      %4 = icmp eq i64 %"x::Array.size.unbox", %"y::Array.size.unbox", !dbg !72
; │││└
; │││┌ @ bool.jl:40 within `&`
      %5 = and i1 %4, true, !dbg !77
; ││└└
    %6 = xor i1 %5, true, !dbg !71
    br i1 %6, label %L12, label %L11, !dbg !71

L11:                                              ; preds = %top
    br label %L22, !dbg !71

L12:                                              ; preds = %top
; ││ @ abstractarray.jl:382 within `eachindex` @ abstractarray.jl:393 @ abstractarray.jl:321
; ││┌ @ abstractarray.jl:137 within `axes1`
; │││┌ @ abstractarray.jl:98 within `axes`
; ││││┌ @ array.jl:194 within `size`
       %7 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !80
       %"x::Array.size_ptr25" = getelementptr inbounds i8, ptr addrspace(11) %7, i32 16, !dbg !80
       call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size26", ptr addrspace(11) align 8 %"x::Array.size_ptr25", i64 8, i1 false), !dbg !80, !tbaa !44, !alias.scope !45, !noalias !49
; ││││└
; ││││┌ @ tuple.jl:358 within `map`
; │││││┌ @ range.jl:479 within `unchecked_oneto`
        %8 = getelementptr inbounds i8, ptr %"new::OneTo27", i32 0, !dbg !84
        call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 8 %"x::Array.size26", i64 8, i1 false), !dbg !84, !tbaa !59, !alias.scope !61, !noalias !62
; ││└└└└
; ││ @ abstractarray.jl:382 within `eachindex` @ abstractarray.jl:393
; ││┌ @ broadcast.jl:894 within `materialize`
; │││┌ @ broadcast.jl:1124 within `copy`
; ││││┌ @ ntuple.jl:50 within `ntuple`
; │││││┌ @ broadcast.jl:1124 within `#copy##0`
; ││││││┌ @ broadcast.jl:672 within `_broadcast_getindex`
; │││││││┌ @ broadcast.jl:699 within `_broadcast_getindex_evalf`
; ││││││││┌ @ abstractarray.jl:321 within `eachindex`
; │││││││││┌ @ abstractarray.jl:137 within `axes1`
; ││││││││││┌ @ abstractarray.jl:98 within `axes`
; │││││││││││┌ @ array.jl:194 within `size`
              %9 = addrspacecast ptr addrspace(10) %"y::Array" to ptr addrspace(11), !dbg !86
              %"y::Array.size_ptr28" = getelementptr inbounds i8, ptr addrspace(11) %9, i32 16, !dbg !86
              call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"y::Array.size29", ptr addrspace(11) align 8 %"y::Array.size_ptr28", i64 8, i1 false), !dbg !86, !tbaa !44, !alias.scope !45, !noalias !49
; │││││││││││└
; │││││││││││┌ @ tuple.jl:358 within `map`
; ││││││││││││┌ @ range.jl:479 within `unchecked_oneto`
               %10 = getelementptr inbounds i8, ptr %"new::OneTo30", i32 0, !dbg !104
               call void @llvm.memcpy.p0.p0.i64(ptr align 8 %10, ptr align 8 %"y::Array.size29", i64 8, i1 false), !dbg !104, !tbaa !59, !alias.scope !61, !noalias !62
; ││└└└└└└└└└└└
    %"jl_global#3546" = load ptr, ptr @"jl_global#3546", align 8, !dbg !71, !tbaa !25, !invariant.load !0, !alias.scope !106, !noalias !107, !nonnull !0
    %11 = addrspacecast ptr %"jl_global#3546" to ptr addrspace(10), !dbg !71
    %"jl_global#3547" = load ptr, ptr @"jl_global#3547", align 8, !dbg !71, !tbaa !25, !invariant.load !0, !alias.scope !106, !noalias !107, !nonnull !0
    %12 = addrspacecast ptr %"jl_global#3547" to ptr addrspace(10), !dbg !71
    %"+Main.Base.OneTo#3548" = load ptr, ptr @"+Main.Base.OneTo#3548", align 8, !dbg !71, !tbaa !25, !invariant.load !0, !alias.scope !106, !noalias !107, !nonnull !0, !dereferenceable !108, !align !109
    %OneTo = ptrtoint ptr %"+Main.Base.OneTo#3548" to i64, !dbg !71
    %13 = inttoptr i64 %OneTo to ptr, !dbg !71
    %current_task31 = getelementptr inbounds i8, ptr %pgcstack, i32 -152, !dbg !71
    %14 = addrspacecast ptr %13 to ptr addrspace(10), !dbg !71
    %"box::OneTo" = call noalias nonnull align 8 dereferenceable(8) ptr addrspace(10) @julia.gc_alloc_obj(ptr %current_task31, i64 8, ptr addrspace(10) %14) #11, !dbg !71
    %15 = addrspacecast ptr addrspace(10) %"box::OneTo" to ptr addrspace(11), !dbg !71
    call void @llvm.memcpy.p11.p0.i64(ptr addrspace(11) align 8 %15, ptr align 8 %"new::OneTo27", i64 8, i1 false), !dbg !71, !tbaa !44, !alias.scope !110, !noalias !111
    %"+Main.Base.OneTo#354832" = load ptr, ptr @"+Main.Base.OneTo#3548", align 8, !dbg !71, !tbaa !25, !invariant.load !0, !alias.scope !106, !noalias !107, !nonnull !0, !dereferenceable !108, !align !109
    %OneTo33 = ptrtoint ptr %"+Main.Base.OneTo#354832" to i64, !dbg !71
    %16 = inttoptr i64 %OneTo33 to ptr, !dbg !71
    %current_task34 = getelementptr inbounds i8, ptr %pgcstack, i32 -152, !dbg !71
    %17 = addrspacecast ptr %16 to ptr addrspace(10), !dbg !71
    %"box::OneTo35" = call noalias nonnull align 8 dereferenceable(8) ptr addrspace(10) @julia.gc_alloc_obj(ptr %current_task34, i64 8, ptr addrspace(10) %17) #11, !dbg !71
    %18 = addrspacecast ptr addrspace(10) %"box::OneTo35" to ptr addrspace(11), !dbg !71
    call void @llvm.memcpy.p11.p0.i64(ptr addrspace(11) align 8 %18, ptr align 8 %"new::OneTo30", i64 8, i1 false), !dbg !71, !tbaa !44, !alias.scope !110, !noalias !111
    %19 = call nonnull ptr addrspace(10) (ptr, ptr addrspace(10), ...) @julia.call(ptr @j1_throw_eachindex_mismatch_indices_3545, ptr addrspace(10) %11, ptr addrspace(10) %12, ptr addrspace(10) %"box::OneTo", ptr addrspace(10) %"box::OneTo35"), !dbg !71
    call void @llvm.trap(), !dbg !71
    unreachable, !dbg !71

L22:                                              ; preds = %L11
    br label %L23, !dbg !71

L23:                                              ; preds = %L22
; │└
; │ @ simdloop.jl:72 within `macro expansion`
; │┌ @ int.jl:83 within `<`
    %"x::Array.size.unbox1" = load i64, ptr %"x::Array.size", align 8, !dbg !112, !tbaa !59, !alias.scope !61, !noalias !62
    %20 = icmp slt i64 0, %"x::Array.size.unbox1", !dbg !112
; │└
   %21 = xor i1 %20, true, !dbg !115
   br i1 %21, label %L23.L88_crit_edge, label %L26, !dbg !115

L23.L88_crit_edge:                                ; preds = %L23
   br label %L88, !dbg !115

L26:                                              ; preds = %L23
   br label %L27, !dbg !115

L27:                                              ; preds = %L83, %L26
   %value_phi = phi float [ 0.000000e+00, %L26 ], [ %62, %L83 ]
   %value_phi2 = phi i64 [ 0, %L26 ], [ %63, %L83 ]
; │ @ simdloop.jl:75 within `macro expansion`
; │┌ @ int.jl:83 within `<`
    %"x::Array.size.unbox3" = load i64, ptr %"x::Array.size", align 8, !dbg !116, !tbaa !59, !alias.scope !61, !noalias !62
    %22 = icmp slt i64 %value_phi2, %"x::Array.size.unbox3", !dbg !116
; │└
   %23 = xor i1 %22, true, !dbg !117
   br i1 %23, label %L27.L88_crit_edge, label %L31, !dbg !117

L27.L88_crit_edge:                                ; preds = %L27
   br label %L88, !dbg !117

L31:                                              ; preds = %L27
; │ @ simdloop.jl:76 within `macro expansion`
; │┌ @ simdloop.jl:54 within `simd_index`
; ││┌ @ int.jl:87 within `+`
     %24 = add i64 %value_phi2, 1, !dbg !118
; ││└
; ││┌ @ array.jl:3137 within `getindex`
; │││┌ @ range.jl:935 within `_getindex`
      br i1 true, label %L44, label %L34, !dbg !123

L34:                                              ; preds = %L31
      %25 = getelementptr inbounds i8, ptr %"new::Tuple", i32 0, !dbg !123
      store i64 %24, ptr %25, align 8, !dbg !123, !tbaa !59, !alias.scope !61, !noalias !62
; ││││┌ @ abstractarray.jl:699 within `checkbounds` @ abstractarray.jl:689
; │││││┌ @ abstractarray.jl:754 within `checkindex`
; ││││││┌ @ int.jl:86 within `-`
         %26 = sub i64 %24, 1, !dbg !127
; ││││││└
; ││││││┌ @ essentials.jl:668 within `unsigned`
; │││││││┌ @ essentials.jl:733 within `reinterpret`
          %bitcast = load i64, ptr %"x::Array.size", align 8, !dbg !134, !tbaa !59, !alias.scope !61, !noalias !62
; ││││││└└
; ││││││┌ @ int.jl:519 within `<`
         %27 = icmp ult i64 %26, %bitcast, !dbg !139
; │││││└└
; │││││ @ abstractarray.jl:699 within `checkbounds`
       %28 = xor i1 %27, true, !dbg !133
       br i1 %28, label %L41, label %L40, !dbg !133

L40:                                              ; preds = %L34
       br label %L43, !dbg !133

L41:                                              ; preds = %L34
       %29 = addrspacecast ptr %"new::OneTo" to ptr addrspace(11), !dbg !133
       %30 = addrspacecast ptr %"new::Tuple" to ptr addrspace(11), !dbg !133
       call swiftcc void @j_throw_boundserror_3544(ptr nonnull swiftself %pgcstack, ptr addrspace(11) nocapture readonly %29, ptr addrspace(11) nocapture readonly %30) #12, !dbg !133
       call void @llvm.trap(), !dbg !133
       unreachable, !dbg !133

L43:                                              ; preds = %L40
       br label %L44, !dbg !133

L44:                                              ; preds = %L43, %L31
       br label %L45, !dbg !133

L45:                                              ; preds = %L44
       br label %L46, !dbg !133

L46:                                              ; preds = %L45
       br label %L47, !dbg !133

L47:                                              ; preds = %L46
; │└└└└
; │ @ simdloop.jl:77 within `macro expansion` @ kernels.jl:60
; │┌ @ essentials.jl:919 within `getindex`
    br i1 true, label %L61, label %L49, !dbg !140

L49:                                              ; preds = %L47
    %31 = sub i64 %24, 1, !dbg !140
; ││┌ @ essentials.jl:11 within `length`
     %32 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !145
     %"x::Array.size_ptr4" = getelementptr inbounds i8, ptr addrspace(11) %32, i32 16, !dbg !145
     call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size5", ptr addrspace(11) align 8 %"x::Array.size_ptr4", i64 8, i1 false), !dbg !145, !tbaa !44, !alias.scope !45, !noalias !49
; ││└
    %bitcast6 = load i64, ptr %"x::Array.size5", align 8, !dbg !140, !tbaa !59, !alias.scope !61, !noalias !62
    %33 = icmp ult i64 %31, %bitcast6, !dbg !140
    %34 = xor i1 %33, true, !dbg !140
    br i1 %34, label %L58, label %L57, !dbg !140

L57:                                              ; preds = %L49
    br label %L61, !dbg !140

L58:                                              ; preds = %L49
    %35 = getelementptr inbounds i8, ptr %"new::Tuple21", i32 0, !dbg !140
    store i64 %24, ptr %35, align 8, !dbg !140, !tbaa !59, !alias.scope !61, !noalias !62
    %36 = addrspacecast ptr %"new::Tuple21" to ptr addrspace(11), !dbg !140
    call swiftcc void @j_throw_boundserror_3543(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"x::Array", ptr addrspace(11) nocapture readonly %36) #12, !dbg !140
    call void @llvm.trap(), !dbg !140
    unreachable, !dbg !140

L61:                                              ; preds = %L57, %L47
; ││ @ essentials.jl:920 within `getindex`
    %37 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !147
    %38 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %37, i32 0, i32 0, !dbg !147
    %memoryref_data = load ptr, ptr addrspace(11) %38, align 8, !dbg !147, !tbaa !148, !alias.scope !151, !noalias !152
    %39 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %37, i32 0, i32 1, !dbg !147
    %memoryref_mem = load ptr addrspace(10), ptr addrspace(11) %39, align 8, !dbg !147, !tbaa !148, !alias.scope !151, !noalias !152, !dereferenceable_or_null !109, !align !153
    %40 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data, 0, !dbg !147
    %"x::Array.ref" = insertvalue { ptr, ptr addrspace(10) } %40, ptr addrspace(10) %memoryref_mem, 1, !dbg !147
    %memoryref_offset = sub i64 %24, 1, !dbg !147
    %memoryref_byteoffset = mul i64 %memoryref_offset, 4, !dbg !147
    %memoryref_data_byteoffset = getelementptr i8, ptr %memoryref_data, i64 %memoryref_byteoffset, !dbg !147
    %41 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset, 0, !dbg !147
    %memory_ref = insertvalue { ptr, ptr addrspace(10) } %41, ptr addrspace(10) %memoryref_mem, 1, !dbg !147
    %42 = addrspacecast ptr addrspace(10) %memoryref_mem to ptr addrspace(11), !dbg !147
    %43 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %42, i32 0, i32 0, !dbg !147
    %memory_len = load i64, ptr addrspace(11) %43, align 8, !dbg !147, !tbaa !154, !range !156, !alias.scope !151, !noalias !152
    %44 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem, ptr %memoryref_data), !dbg !147
    %memoryref_data7 = getelementptr inbounds i8, ptr addrspace(13) %44, i64 %memoryref_byteoffset, !dbg !147
    %45 = load float, ptr addrspace(13) %memoryref_data7, align 4, !dbg !147, !tbaa !157, !alias.scope !160, !noalias !161
    br label %L65, !dbg !147

L65:                                              ; preds = %L61
; ││ @ essentials.jl:919 within `getindex`
    br i1 true, label %L79, label %L67, !dbg !140

L67:                                              ; preds = %L65
    %46 = sub i64 %24, 1, !dbg !140
; ││┌ @ essentials.jl:11 within `length`
     %47 = addrspacecast ptr addrspace(10) %"y::Array" to ptr addrspace(11), !dbg !145
     %"y::Array.size_ptr8" = getelementptr inbounds i8, ptr addrspace(11) %47, i32 16, !dbg !145
     call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"y::Array.size9", ptr addrspace(11) align 8 %"y::Array.size_ptr8", i64 8, i1 false), !dbg !145, !tbaa !44, !alias.scope !45, !noalias !49
; ││└
    %bitcast10 = load i64, ptr %"y::Array.size9", align 8, !dbg !140, !tbaa !59, !alias.scope !61, !noalias !62
    %48 = icmp ult i64 %46, %bitcast10, !dbg !140
    %49 = xor i1 %48, true, !dbg !140
    br i1 %49, label %L76, label %L75, !dbg !140

L75:                                              ; preds = %L67
    br label %L79, !dbg !140

L76:                                              ; preds = %L67
    %50 = getelementptr inbounds i8, ptr %"new::Tuple20", i32 0, !dbg !140
    store i64 %24, ptr %50, align 8, !dbg !140, !tbaa !59, !alias.scope !61, !noalias !62
    %51 = addrspacecast ptr %"new::Tuple20" to ptr addrspace(11), !dbg !140
    call swiftcc void @j_throw_boundserror_3543(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"y::Array", ptr addrspace(11) nocapture readonly %51) #12, !dbg !140
    call void @llvm.trap(), !dbg !140
    unreachable, !dbg !140

L79:                                              ; preds = %L75, %L65
; ││ @ essentials.jl:920 within `getindex`
    %52 = addrspacecast ptr addrspace(10) %"y::Array" to ptr addrspace(11), !dbg !147
    %53 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %52, i32 0, i32 0, !dbg !147
    %memoryref_data11 = load ptr, ptr addrspace(11) %53, align 8, !dbg !147, !tbaa !148, !alias.scope !151, !noalias !152
    %54 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %52, i32 0, i32 1, !dbg !147
    %memoryref_mem17 = load ptr addrspace(10), ptr addrspace(11) %54, align 8, !dbg !147, !tbaa !148, !alias.scope !151, !noalias !152, !dereferenceable_or_null !109, !align !153
    %55 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data11, 0, !dbg !147
    %"y::Array.ref" = insertvalue { ptr, ptr addrspace(10) } %55, ptr addrspace(10) %memoryref_mem17, 1, !dbg !147
    %memoryref_offset13 = sub i64 %24, 1, !dbg !147
    %memoryref_byteoffset14 = mul i64 %memoryref_offset13, 4, !dbg !147
    %memoryref_data_byteoffset15 = getelementptr i8, ptr %memoryref_data11, i64 %memoryref_byteoffset14, !dbg !147
    %56 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset15, 0, !dbg !147
    %memory_ref16 = insertvalue { ptr, ptr addrspace(10) } %56, ptr addrspace(10) %memoryref_mem17, 1, !dbg !147
    %57 = addrspacecast ptr addrspace(10) %memoryref_mem17 to ptr addrspace(11), !dbg !147
    %58 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %57, i32 0, i32 0, !dbg !147
    %memory_len18 = load i64, ptr addrspace(11) %58, align 8, !dbg !147, !tbaa !154, !range !156, !alias.scope !151, !noalias !152
    %59 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem17, ptr %memoryref_data11), !dbg !147
    %memoryref_data19 = getelementptr inbounds i8, ptr addrspace(13) %59, i64 %memoryref_byteoffset14, !dbg !147
    %60 = load float, ptr addrspace(13) %memoryref_data19, align 4, !dbg !147, !tbaa !157, !alias.scope !160, !noalias !161
    br label %L83, !dbg !147

L83:                                              ; preds = %L79
; │└
; │┌ @ float.jl:497 within `*`
    %61 = fmul float %45, %60, !dbg !162
; │└
; │┌ @ float.jl:495 within `+`
    %62 = fadd float %value_phi, %61, !dbg !165
; │└
; │ @ simdloop.jl:78 within `macro expansion`
; │┌ @ int.jl:87 within `+`
    %63 = add i64 %value_phi2, 1, !dbg !167
; │└
; │ @ simdloop.jl:80 within `macro expansion`
   br label %L27, !dbg !169, !llvm.loop !170

L88:                                              ; preds = %L23.L88_crit_edge, %L27.L88_crit_edge
   %value_phi24 = phi float [ %value_phi, %L27.L88_crit_edge ], [ 0.000000e+00, %L23.L88_crit_edge ]
; │ @ simdloop.jl:84 within `macro expansion`
   ret float %value_phi24, !dbg !171

after_noret:                                      ; No predecessors!
; │ @ simdloop.jl:77 within `macro expansion` @ kernels.jl:60
; │┌ @ essentials.jl:919 within `getindex`
    call void @llvm.trap(), !dbg !140
    unreachable, !dbg !140

after_noret22:                                    ; No predecessors!
    call void @llvm.trap(), !dbg !140
    unreachable, !dbg !140

after_noret23:                                    ; No predecessors!
; │└
; │ @ simdloop.jl:76 within `macro expansion`
; │┌ @ simdloop.jl:54 within `simd_index`
; ││┌ @ array.jl:3137 within `getindex`
; │││┌ @ range.jl:935 within `_getindex`
; ││││┌ @ abstractarray.jl:699 within `checkbounds`
       call void @llvm.trap(), !dbg !133
       unreachable, !dbg !133

after_noret36:                                    ; No predecessors!
; │└└└└
; │ @ simdloop.jl:69 within `macro expansion`
; │┌ @ abstractarray.jl:382 within `eachindex` @ abstractarray.jl:393
    call void @llvm.trap(), !dbg !71
    unreachable, !dbg !71
; └└
}

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @jfptr_dot_3542(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #1 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !25, !invariant.load !0, !alias.scope !106, !noalias !107, !nonnull !0, !dereferenceable !172, !align !153
  %2 = getelementptr inbounds i8, ptr %"args::Any[]", i32 8
  %3 = load ptr addrspace(10), ptr %2, align 8, !tbaa !25, !invariant.load !0, !alias.scope !106, !noalias !107, !nonnull !0, !dereferenceable !172, !align !153
  %4 = call swiftcc float @julia_dot_3541(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %1, ptr addrspace(10) %3)
  %box_Float32 = call ptr addrspace(10) @ijl_box_float32(float %4)
  ret ptr addrspace(10) %box_Float32
}

declare ptr @julia.get_pgcstack()

; Function Attrs: nounwind willreturn memory(read, inaccessiblemem: readwrite)
declare nonnull align 8 dereferenceable(4) ptr addrspace(10) @ijl_box_float32(float) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.declare(metadata, metadata, metadata) #3

; Function Attrs: memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @julia.safepoint(ptr) #4

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p11.i64(ptr noalias nocapture writeonly, ptr addrspace(11) noalias nocapture readonly, i64, i1 immarg) #5

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #5

; Function Attrs: norecurse nosync nounwind speculatable willreturn memory(none)
declare noundef nonnull ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) nocapture noundef nonnull readnone, ptr noundef nonnull readnone) #6

; Function Signature: throw_boundserror(Array{Float32, 1}, Tuple{Int64})
; Function Attrs: noreturn
declare swiftcc void @j_throw_boundserror_3543(ptr nonnull swiftself, ptr addrspace(10), ptr addrspace(11) nocapture readonly) #7

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #8

; Function Signature: throw_boundserror(Base.OneTo{Int64}, Tuple{Int64})
; Function Attrs: noreturn
declare swiftcc void @j_throw_boundserror_3544(ptr nonnull swiftself, ptr addrspace(11) nocapture readonly, ptr addrspace(11) nocapture readonly) #9

declare nonnull ptr addrspace(10) @j1_throw_eachindex_mismatch_indices_3545(ptr addrspace(10), ptr, i32)

declare nonnull ptr addrspace(10) @julia.call(ptr, ptr addrspace(10), ...)

; Function Attrs: nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite)
declare noalias nonnull ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10)) #10

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p11.p0.i64(ptr addrspace(11) noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #5

attributes #0 = { "frame-pointer"="all" "julia.fsig"="dot(Array{Float32, 1}, Array{Float32, 1})" "probe-stack"="inline-asm" }
attributes #1 = { noinline optnone "frame-pointer"="all" "probe-stack"="inline-asm" }
attributes #2 = { nounwind willreturn memory(read, inaccessiblemem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { norecurse nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { noreturn "frame-pointer"="all" "julia.fsig"="throw_boundserror(Array{Float32, 1}, Tuple{Int64})" "probe-stack"="inline-asm" }
attributes #8 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #9 = { noreturn "frame-pointer"="all" "julia.fsig"="throw_boundserror(Base.OneTo{Int64}, Tuple{Int64})" "probe-stack"="inline-asm" }
attributes #10 = { nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite) }
attributes #11 = { nounwind willreturn allockind("alloc,uninitialized") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite) }
attributes #12 = { noreturn }

!llvm.module.flags = !{!1, !2}
!llvm.dbg.cu = !{!3}

!0 = !{}
!1 = !{i32 2, !"Dwarf Version", i32 4}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !4, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!4 = !DIFile(filename: "julia", directory: ".")
!5 = distinct !DISubprogram(name: "dot", linkageName: "julia_dot_3541", scope: null, file: !6, line: 57, type: !7, scopeLine: 57, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3, retainedNodes: !16)
!6 = !DIFile(filename: "kernels.jl", directory: ".")
!7 = !DISubroutineType(types: !8)
!8 = !{!9, !10, !11, !11}
!9 = !DIBasicType(name: "Float32", size: 32, encoding: DW_ATE_unsigned)
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "#dot", align: 8, elements: !0, runtimeLang: DW_LANG_Julia, identifier: "140347870132368")
!11 = !DIDerivedType(tag: DW_TAG_typedef, name: "Array", baseType: !12)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 64, align: 64)
!13 = !DICompositeType(tag: DW_TAG_structure_type, name: "jl_value_t", file: !14, line: 71, align: 64, elements: !15)
!14 = !DIFile(filename: "julia.h", directory: "")
!15 = !{!12}
!16 = !{!17, !18, !19}
!17 = !DILocalVariable(name: "#self#", arg: 1, scope: !5, file: !6, line: 57, type: !10)
!18 = !DILocalVariable(name: "x", arg: 2, scope: !5, file: !6, line: 57, type: !11)
!19 = !DILocalVariable(name: "y", arg: 3, scope: !5, file: !6, line: 57, type: !11)
!20 = !DILocation(line: 57, scope: !5)
!21 = !{!22, !22, i64 0}
!22 = !{!"jtbaa_gcframe", !23, i64 0}
!23 = !{!"jtbaa", !24, i64 0}
!24 = !{!"jtbaa"}
!25 = !{!26, !26, i64 0, i64 1}
!26 = !{!"jtbaa_const", !23, i64 0}
!27 = !DILocation(line: 194, scope: !28, inlinedAt: !31)
!28 = distinct !DISubprogram(name: "size;", linkageName: "size", scope: !29, file: !29, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!29 = !DIFile(filename: "array.jl", directory: ".")
!30 = !DISubroutineType(types: !0)
!31 = !DILocation(line: 98, scope: !32, inlinedAt: !34)
!32 = distinct !DISubprogram(name: "axes;", linkageName: "axes", scope: !33, file: !33, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!33 = !DIFile(filename: "abstractarray.jl", directory: ".")
!34 = !DILocation(line: 137, scope: !35, inlinedAt: !36)
!35 = distinct !DISubprogram(name: "axes1;", linkageName: "axes1", scope: !33, file: !33, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!36 = !DILocation(line: 389, scope: !37, inlinedAt: !38)
!37 = distinct !DISubprogram(name: "eachindex;", linkageName: "eachindex", scope: !33, file: !33, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!38 = !DILocation(line: 392, scope: !37, inlinedAt: !39)
!39 = !DILocation(line: 382, scope: !37, inlinedAt: !40)
!40 = !DILocation(line: 69, scope: !41, inlinedAt: !43)
!41 = distinct !DISubprogram(name: "macro expansion;", linkageName: "macro expansion", scope: !42, file: !42, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!42 = !DIFile(filename: "simdloop.jl", directory: ".")
!43 = !DILocation(line: 59, scope: !5)
!44 = !{!23, !23, i64 0}
!45 = !{!46, !48}
!46 = !{!"jnoalias_typemd", !47}
!47 = !{!"jnoalias"}
!48 = !{!"jnoalias_stack", !47}
!49 = !{!50, !51, !52}
!50 = !{!"jnoalias_gcframe", !47}
!51 = !{!"jnoalias_data", !47}
!52 = !{!"jnoalias_const", !47}
!53 = !DILocation(line: 479, scope: !54, inlinedAt: !56)
!54 = distinct !DISubprogram(name: "unchecked_oneto;", linkageName: "unchecked_oneto", scope: !55, file: !55, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!55 = !DIFile(filename: "range.jl", directory: ".")
!56 = !DILocation(line: 358, scope: !57, inlinedAt: !31)
!57 = distinct !DISubprogram(name: "map;", linkageName: "map", scope: !58, file: !58, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!58 = !DIFile(filename: "tuple.jl", directory: ".")
!59 = !{!60, !60, i64 0}
!60 = !{!"jtbaa_stack", !23, i64 0}
!61 = !{!48}
!62 = !{!50, !51, !46, !52}
!63 = !DILocation(line: 194, scope: !28, inlinedAt: !64)
!64 = !DILocation(line: 98, scope: !32, inlinedAt: !65)
!65 = !DILocation(line: 137, scope: !35, inlinedAt: !66)
!66 = !DILocation(line: 389, scope: !37, inlinedAt: !67)
!67 = !DILocation(line: 393, scope: !68, inlinedAt: !69)
!68 = distinct !DISubprogram(name: "#eachindex##0;", linkageName: "#eachindex##0", scope: !33, file: !33, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!69 = !DILocation(line: 399, scope: !70, inlinedAt: !71)
!70 = distinct !DISubprogram(name: "_all_match_first;", linkageName: "_all_match_first", scope: !33, file: !33, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!71 = !DILocation(line: 393, scope: !37, inlinedAt: !39)
!72 = !DILocation(line: 637, scope: !73, inlinedAt: !75)
!73 = distinct !DISubprogram(name: "==;", linkageName: "==", scope: !74, file: !74, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!74 = !DIFile(filename: "promotion.jl", directory: ".")
!75 = !DILocation(line: 1134, scope: !76, inlinedAt: !69)
!76 = distinct !DISubprogram(name: "==;", linkageName: "==", scope: !55, file: !55, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!77 = !DILocation(line: 40, scope: !78, inlinedAt: !69)
!78 = distinct !DISubprogram(name: "&;", linkageName: "&", scope: !79, file: !79, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!79 = !DIFile(filename: "bool.jl", directory: ".")
!80 = !DILocation(line: 194, scope: !28, inlinedAt: !81)
!81 = !DILocation(line: 98, scope: !32, inlinedAt: !82)
!82 = !DILocation(line: 137, scope: !35, inlinedAt: !83)
!83 = !DILocation(line: 321, scope: !37, inlinedAt: !71)
!84 = !DILocation(line: 479, scope: !54, inlinedAt: !85)
!85 = !DILocation(line: 358, scope: !57, inlinedAt: !81)
!86 = !DILocation(line: 194, scope: !28, inlinedAt: !87)
!87 = !DILocation(line: 98, scope: !32, inlinedAt: !88)
!88 = !DILocation(line: 137, scope: !35, inlinedAt: !89)
!89 = !DILocation(line: 321, scope: !37, inlinedAt: !90)
!90 = !DILocation(line: 699, scope: !91, inlinedAt: !93)
!91 = distinct !DISubprogram(name: "_broadcast_getindex_evalf;", linkageName: "_broadcast_getindex_evalf", scope: !92, file: !92, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!92 = !DIFile(filename: "broadcast.jl", directory: ".")
!93 = !DILocation(line: 672, scope: !94, inlinedAt: !95)
!94 = distinct !DISubprogram(name: "_broadcast_getindex;", linkageName: "_broadcast_getindex", scope: !92, file: !92, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!95 = !DILocation(line: 1124, scope: !96, inlinedAt: !97)
!96 = distinct !DISubprogram(name: "#copy##0;", linkageName: "#copy##0", scope: !92, file: !92, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!97 = !DILocation(line: 50, scope: !98, inlinedAt: !100)
!98 = distinct !DISubprogram(name: "ntuple;", linkageName: "ntuple", scope: !99, file: !99, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!99 = !DIFile(filename: "ntuple.jl", directory: ".")
!100 = !DILocation(line: 1124, scope: !101, inlinedAt: !102)
!101 = distinct !DISubprogram(name: "copy;", linkageName: "copy", scope: !92, file: !92, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!102 = !DILocation(line: 894, scope: !103, inlinedAt: !71)
!103 = distinct !DISubprogram(name: "materialize;", linkageName: "materialize", scope: !92, file: !92, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!104 = !DILocation(line: 479, scope: !54, inlinedAt: !105)
!105 = !DILocation(line: 358, scope: !57, inlinedAt: !87)
!106 = !{!52}
!107 = !{!50, !48, !51, !46}
!108 = !{i64 56}
!109 = !{i64 16}
!110 = !{!48, !51}
!111 = !{!50, !46, !52}
!112 = !DILocation(line: 83, scope: !113, inlinedAt: !115)
!113 = distinct !DISubprogram(name: "<;", linkageName: "<", scope: !114, file: !114, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!114 = !DIFile(filename: "int.jl", directory: ".")
!115 = !DILocation(line: 72, scope: !41, inlinedAt: !43)
!116 = !DILocation(line: 83, scope: !113, inlinedAt: !117)
!117 = !DILocation(line: 75, scope: !41, inlinedAt: !43)
!118 = !DILocation(line: 87, scope: !119, inlinedAt: !120)
!119 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !114, file: !114, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!120 = !DILocation(line: 54, scope: !121, inlinedAt: !122)
!121 = distinct !DISubprogram(name: "simd_index;", linkageName: "simd_index", scope: !42, file: !42, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!122 = !DILocation(line: 76, scope: !41, inlinedAt: !43)
!123 = !DILocation(line: 935, scope: !124, inlinedAt: !125)
!124 = distinct !DISubprogram(name: "_getindex;", linkageName: "_getindex", scope: !55, file: !55, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!125 = !DILocation(line: 3137, scope: !126, inlinedAt: !120)
!126 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !29, file: !29, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!127 = !DILocation(line: 86, scope: !128, inlinedAt: !129)
!128 = distinct !DISubprogram(name: "-;", linkageName: "-", scope: !114, file: !114, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!129 = !DILocation(line: 754, scope: !130, inlinedAt: !131)
!130 = distinct !DISubprogram(name: "checkindex;", linkageName: "checkindex", scope: !33, file: !33, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!131 = !DILocation(line: 689, scope: !132, inlinedAt: !133)
!132 = distinct !DISubprogram(name: "checkbounds;", linkageName: "checkbounds", scope: !33, file: !33, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!133 = !DILocation(line: 699, scope: !132, inlinedAt: !123)
!134 = !DILocation(line: 733, scope: !135, inlinedAt: !137)
!135 = distinct !DISubprogram(name: "reinterpret;", linkageName: "reinterpret", scope: !136, file: !136, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!136 = !DIFile(filename: "essentials.jl", directory: ".")
!137 = !DILocation(line: 668, scope: !138, inlinedAt: !129)
!138 = distinct !DISubprogram(name: "unsigned;", linkageName: "unsigned", scope: !136, file: !136, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!139 = !DILocation(line: 519, scope: !113, inlinedAt: !129)
!140 = !DILocation(line: 919, scope: !141, inlinedAt: !142)
!141 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !136, file: !136, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!142 = !DILocation(line: 60, scope: !143, inlinedAt: !144)
!143 = distinct !DISubprogram(name: "macro expansion;", linkageName: "macro expansion", scope: !6, file: !6, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!144 = !DILocation(line: 77, scope: !41, inlinedAt: !43)
!145 = !DILocation(line: 11, scope: !146, inlinedAt: !140)
!146 = distinct !DISubprogram(name: "length;", linkageName: "length", scope: !136, file: !136, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!147 = !DILocation(line: 920, scope: !141, inlinedAt: !142)
!148 = !{!149, !149, i64 0}
!149 = !{!"jtbaa_arrayptr", !150, i64 0}
!150 = !{!"jtbaa_array", !23, i64 0}
!151 = !{!46}
!152 = !{!50, !48, !51, !52}
!153 = !{i64 8}
!154 = !{!155, !155, i64 0}
!155 = !{!"jtbaa_memorylen", !150, i64 0}
!156 = !{i64 0, i64 2305843009213693951}
!157 = !{!158, !158, i64 0}
!158 = !{!"jtbaa_arraybuf", !159, i64 0}
!159 = !{!"jtbaa_data", !23, i64 0}
!160 = !{!51}
!161 = !{!50, !48, !46, !52}
!162 = !DILocation(line: 497, scope: !163, inlinedAt: !142)
!163 = distinct !DISubprogram(name: "*;", linkageName: "*", scope: !164, file: !164, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!164 = !DIFile(filename: "float.jl", directory: ".")
!165 = !DILocation(line: 495, scope: !166, inlinedAt: !142)
!166 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !164, file: !164, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!167 = !DILocation(line: 87, scope: !119, inlinedAt: !168)
!168 = !DILocation(line: 78, scope: !41, inlinedAt: !43)
!169 = !DILocation(line: 80, scope: !41, inlinedAt: !43)
!170 = distinct !{!170, !"julia.simdloop"}
!171 = !DILocation(line: 84, scope: !41, inlinedAt: !43)
!172 = !{i64 24}
