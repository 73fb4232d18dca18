; ModuleID = 'histogram!'
source_filename = "histogram!"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"

@jl_nothing = external constant ptr
@"+Core.InexactError#3011" = private unnamed_addr constant ptr @"+Core.InexactError#3011.jit", !julia.constgv !0
@"jl_sym#Int64#3012" = private unnamed_addr constant ptr @"jl_sym#Int64#3012.jit", !julia.constgv !0
@jl_small_typeof = external constant i8
@"+Core.Float64#3013" = private unnamed_addr constant ptr @"+Core.Float64#3013.jit", !julia.constgv !0
@"_j_const#1" = private unnamed_addr constant i64 1, align 8

@"jl_sym#Int64#3012.jit" = private alias ptr, inttoptr (i64 140347875796808 to ptr)
@"+Core.InexactError#3011.jit" = private alias ptr, inttoptr (i64 140348000236848 to ptr)
@"+Core.Float64#3013.jit" = private alias ptr, inttoptr (i64 140348027856864 to ptr)

; Function Signature: histogram!(Array{Int64, 1}, Array{Float64, 1})
;  @ kernels.jl:51 within `histogram!`
define swiftcc void @"julia_histogram!_3006"(ptr nonnull swiftself %pgcstack_arg, ptr addrspace(10) noundef nonnull align 8 dereferenceable(24) %"counts::Array", ptr addrspace(10) noundef nonnull align 8 dereferenceable(24) %"x::Array") #0 !dbg !5 {
top:
  %"x::Array.size" = alloca i64, align 8
  %"x::Array.size2" = alloca i64, align 8
  %"counts::Array.size" = alloca i64, align 8
  %"counts::Array.size19" = alloca i64, align 8
  %"x::Array.size32" = alloca i64, align 8
  %"x::Array.size35" = alloca i64, align 8
  %"new::Tuple" = alloca [1 x i64], align 8
  %"new::Tuple50" = alloca [1 x i64], align 8
  %"new::Tuple52" = alloca [1 x i64], align 8
  %"new::Tuple56" = alloca [1 x i64], align 8
  %pgcstack = call ptr @julia.get_pgcstack()
  call void @llvm.dbg.declare(metadata ptr addrspace(10) %"counts::Array", metadata !18, metadata !DIExpression()), !dbg !20
  call void @llvm.dbg.declare(metadata ptr addrspace(10) %"x::Array", metadata !19, metadata !DIExpression()), !dbg !20
  %current_task = getelementptr inbounds i8, ptr %pgcstack, i32 -152
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8, !tbaa !21
  %0 = getelementptr inbounds i8, ptr %ptls_load, i32 16
  %safepoint = load ptr, ptr %0, align 8, !tbaa !25, !invariant.load !0
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %safepoint), !dbg !20
  fence syncscope("singlethread") seq_cst
;  @ kernels.jl:52 within `histogram!`
; ┌ @ array.jl:901 within `iterate` @ array.jl:901
; │┌ @ essentials.jl:11 within `length`
    %1 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !27
    %"x::Array.size_ptr" = getelementptr inbounds i8, ptr addrspace(11) %1, i32 16, !dbg !27
    call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size", ptr addrspace(11) align 8 %"x::Array.size_ptr", i64 8, i1 false), !dbg !27, !tbaa !36, !alias.scope !37, !noalias !41
; │└
; │┌ @ int.jl:560 within `rem`
    %bitcast = load i64, ptr %"x::Array.size", align 8, !dbg !45, !tbaa !48, !alias.scope !50, !noalias !51
; │└
; │┌ @ int.jl:519 within `<`
    %2 = icmp ult i64 0, %bitcast, !dbg !52
; │└
   %3 = xor i1 %2, true, !dbg !31
   br i1 %3, label %L29, label %L9, !dbg !31

L9:                                               ; preds = %top
; │┌ @ essentials.jl:919 within `getindex`
    br i1 true, label %L23, label %L11, !dbg !54

L11:                                              ; preds = %L9
; ││┌ @ essentials.jl:11 within `length`
     %4 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !56
     %"x::Array.size_ptr1" = getelementptr inbounds i8, ptr addrspace(11) %4, i32 16, !dbg !56
     call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size2", ptr addrspace(11) align 8 %"x::Array.size_ptr1", i64 8, i1 false), !dbg !56, !tbaa !36, !alias.scope !37, !noalias !41
; ││└
    %bitcast3 = load i64, ptr %"x::Array.size2", align 8, !dbg !54, !tbaa !48, !alias.scope !50, !noalias !51
    %5 = icmp ult i64 0, %bitcast3, !dbg !54
    %6 = xor i1 %5, true, !dbg !54
    br i1 %6, label %L20, label %L19, !dbg !54

L19:                                              ; preds = %L11
    br label %L23, !dbg !54

L20:                                              ; preds = %L11
    %7 = getelementptr inbounds i8, ptr %"new::Tuple56", i32 0, !dbg !54
    call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 8 @"_j_const#1", i64 8, i1 false), !dbg !54, !tbaa !36, !alias.scope !57, !noalias !58
    %8 = addrspacecast ptr %"new::Tuple56" to ptr addrspace(11), !dbg !54
    call swiftcc void @j_throw_boundserror_3008(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"x::Array", ptr addrspace(11) nocapture readonly %8) #10, !dbg !54
    call void @llvm.trap(), !dbg !54
    unreachable, !dbg !54

L23:                                              ; preds = %L19, %L9
; ││ @ essentials.jl:920 within `getindex`
    %9 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !59
    %10 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %9, i32 0, i32 0, !dbg !59
    %memoryref_data = load ptr, ptr addrspace(11) %10, align 8, !dbg !59, !tbaa !60, !alias.scope !63, !noalias !64
    %11 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %9, i32 0, i32 1, !dbg !59
    %memoryref_mem = load ptr addrspace(10), ptr addrspace(11) %11, align 8, !dbg !59, !tbaa !60, !alias.scope !63, !noalias !64, !dereferenceable_or_null !65, !align !66
    %12 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data, 0, !dbg !59
    %"x::Array.ref" = insertvalue { ptr, ptr addrspace(10) } %12, ptr addrspace(10) %memoryref_mem, 1, !dbg !59
    %memoryref_data_byteoffset = getelementptr i8, ptr %memoryref_data, i64 0, !dbg !59
    %13 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset, 0, !dbg !59
    %memory_ref = insertvalue { ptr, ptr addrspace(10) } %13, ptr addrspace(10) %memoryref_mem, 1, !dbg !59
    %14 = addrspacecast ptr addrspace(10) %memoryref_mem to ptr addrspace(11), !dbg !59
    %15 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %14, i32 0, i32 0, !dbg !59
    %memory_len = load i64, ptr addrspace(11) %15, align 8, !dbg !59, !tbaa !67, !range !69, !alias.scope !63, !noalias !64
    %memoryref_data4 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem, ptr %memoryref_data), !dbg !59
    %16 = load double, ptr addrspace(13) %memoryref_data4, align 8, !dbg !59, !tbaa !70, !alias.scope !73, !noalias !74
    br label %L27, !dbg !59

L27:                                              ; preds = %L23
; ││ @ essentials.jl:919 within `getindex`
    br label %L30, !dbg !54

L29:                                              ; preds = %top
    br label %L30, !dbg !54

L30:                                              ; preds = %L29, %L27
    %value_phi = phi i8 [ 0, %L27 ], [ 1, %L29 ]
    %value_phi5 = phi double [ %16, %L27 ], [ undef, %L29 ]
    %value_phi6 = phi i64 [ 2, %L27 ], [ undef, %L29 ]
; │└
; │ @ array.jl:901 within `iterate`
   br label %L34, !dbg !34

L34:                                              ; preds = %L30
; └
  %17 = trunc i8 %value_phi to i1, !dbg !35
  %18 = xor i1 %17, true, !dbg !35
  %19 = xor i1 %18, true, !dbg !35
  br i1 %19, label %L133, label %L34.L36_crit_edge, !dbg !35

L34.L36_crit_edge:                                ; preds = %L34
; ┌ @ array.jl:901 within `iterate` @ array.jl:901
; │┌ @ essentials.jl:919 within `getindex`
    br label %L36, !dbg !54

L36:                                              ; preds = %L34.L36_crit_edge, %L132
    %value_phi7 = phi double [ %value_phi5, %L34.L36_crit_edge ], [ %value_phi47, %L132 ]
    %value_phi8 = phi i64 [ %value_phi6, %L34.L36_crit_edge ], [ %value_phi48, %L132 ]
; └└
;  @ kernels.jl:53 within `histogram!`
; ┌ @ rounding.jl:475 within `floor`
; │┌ @ rounding.jl:479 within `round` @ float.jl:467
    %20 = call double @llvm.floor.f64(double %value_phi7), !dbg !75
; ││ @ rounding.jl:479 within `round`
; ││┌ @ rounding.jl:480 within `_round_convert`
; │││┌ @ number.jl:7 within `convert`
; ││││┌ @ float.jl:920 within `Int64`
; │││││┌ @ float.jl:624 within `<=`
        %21 = fcmp ole double 0xC3E0000000000000, %20, !dbg !84
; │││││└
       %22 = xor i1 %21, true, !dbg !86
       br i1 %22, label %L43, label %L41, !dbg !86

L41:                                              ; preds = %L36
; │││││┌ @ float.jl:623 within `<`
        %23 = fcmp olt double %20, 0x43E0000000000000, !dbg !93
; └└└└└└
;  @ kernels.jl:52 within `histogram!`
; ┌ @ array.jl:901 within `iterate` @ array.jl:901
; │┌ @ essentials.jl:919 within `getindex`
    %24 = zext i1 %23 to i8, !dbg !54
    br label %L44, !dbg !54

L43:                                              ; preds = %L36
    br label %L44, !dbg !54

L44:                                              ; preds = %L43, %L41
    %value_phi9 = phi i8 [ %24, %L41 ], [ 0, %L43 ]
; └└
;  @ kernels.jl:53 within `histogram!`
; ┌ @ rounding.jl:475 within `floor`
; │┌ @ rounding.jl:479 within `round`
; ││┌ @ rounding.jl:480 within `_round_convert`
; │││┌ @ number.jl:7 within `convert`
; ││││┌ @ float.jl:920 within `Int64`
       %25 = trunc i8 %value_phi9 to i1, !dbg !86
       %26 = xor i1 %25, true, !dbg !86
       br i1 %26, label %L52, label %L46, !dbg !86

L46:                                              ; preds = %L44
; │││││┌ @ floatfuncs.jl:45 within `isinteger`
; ││││││┌ @ rounding.jl:469 within `trunc`
; │││││││┌ @ rounding.jl:469 within `#trunc#64`
; ││││││││┌ @ float.jl:466 within `round`
           %27 = call double @llvm.trunc.f64(double %20), !dbg !95
; ││││││└└└
; ││││││┌ @ float.jl:496 within `-`
         %28 = fsub double %20, %27, !dbg !103
; ││││││└
; ││││││┌ @ number.jl:42 within `iszero`
; │││││││┌ @ float.jl:621 within `==`
          %29 = fcmp oeq double %28, 0.000000e+00, !dbg !105
; │││││└└└
       %30 = xor i1 %29, true, !dbg !86
       br i1 %30, label %L52, label %L50, !dbg !86

L50:                                              ; preds = %L46
; │││││ @ float.jl:921 within `Int64`
; │││││┌ @ float.jl:420 within `unsafe_trunc`
        %31 = fptosi double %20 to i64, !dbg !109
        %32 = freeze i64 %31, !dbg !109
; │││││└
       br label %L55, !dbg !111

L52:                                              ; preds = %L46, %L44
; │││││ @ float.jl:923 within `Int64`
       %"+Core.InexactError#3011" = load ptr, ptr @"+Core.InexactError#3011", align 8, !dbg !112, !tbaa !25, !invariant.load !0, !alias.scope !113, !noalias !114, !nonnull !0, !dereferenceable !115, !align !65
       %33 = addrspacecast ptr %"+Core.InexactError#3011" to ptr addrspace(10), !dbg !112
       %"jl_sym#Int64#3012" = load ptr, ptr @"jl_sym#Int64#3012", align 8, !dbg !112, !tbaa !25, !invariant.load !0, !alias.scope !113, !noalias !114, !nonnull !0
       %34 = addrspacecast ptr %"jl_sym#Int64#3012" to ptr addrspace(10), !dbg !112
       %35 = load ptr, ptr getelementptr inbounds (i8, ptr @jl_small_typeof, i32 256), align 8, !dbg !112, !tbaa !25, !invariant.load !0, !alias.scope !113, !noalias !114, !nonnull !0, !dereferenceable !115, !align !65
       %36 = addrspacecast ptr %35 to ptr addrspace(10), !dbg !112
       %"+Core.Float64#3013" = load ptr, ptr @"+Core.Float64#3013", align 8, !dbg !112, !tbaa !25, !invariant.load !0, !alias.scope !113, !noalias !114, !nonnull !0, !dereferenceable !115, !align !65
       %Float64 = ptrtoint ptr %"+Core.Float64#3013" to i64, !dbg !112
       %37 = inttoptr i64 %Float64 to ptr, !dbg !112
       %current_task54 = getelementptr inbounds i8, ptr %pgcstack, i32 -152, !dbg !112
       %38 = addrspacecast ptr %37 to ptr addrspace(10), !dbg !112
       %"box::Float64" = call noalias nonnull align 8 dereferenceable(8) ptr addrspace(10) @julia.gc_alloc_obj(ptr %current_task54, i64 8, ptr addrspace(10) %38) #11, !dbg !112
       %39 = addrspacecast ptr addrspace(10) %"box::Float64" to ptr addrspace(11), !dbg !112
       store double %20, ptr addrspace(11) %39, align 8, !dbg !112, !tbaa !116, !alias.scope !73, !noalias !74
       %40 = call nonnull ptr addrspace(10) (ptr, ptr addrspace(10), ...) @julia.call(ptr @j1_InexactError_3010, ptr addrspace(10) %33, ptr addrspace(10) %34, ptr addrspace(10) %36, ptr addrspace(10) %"box::Float64"), !dbg !112
       %41 = addrspacecast ptr addrspace(10) %40 to ptr addrspace(12), !dbg !112
       call void @ijl_throw(ptr addrspace(12) %41), !dbg !112
       unreachable, !dbg !112

L55:                                              ; preds = %L50
; │││││ @ float.jl:921 within `Int64`
       br label %L56, !dbg !111

L56:                                              ; preds = %L55
       br label %L57, !dbg !111

L57:                                              ; preds = %L56
       br label %L58, !dbg !111

L58:                                              ; preds = %L57
       br label %L59, !dbg !111

L59:                                              ; preds = %L58
; └└└└└
; ┌ @ int.jl:87 within `+`
   %42 = add i64 %32, 1, !dbg !119
; └
; ┌ @ essentials.jl:919 within `getindex`
   br i1 false, label %L74, label %L62, !dbg !121

L62:                                              ; preds = %L59
   %43 = sub i64 %42, 1, !dbg !121
; │┌ @ essentials.jl:11 within `length`
    %44 = addrspacecast ptr addrspace(10) %"counts::Array" to ptr addrspace(11), !dbg !122
    %"counts::Array.size_ptr" = getelementptr inbounds i8, ptr addrspace(11) %44, i32 16, !dbg !122
    call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"counts::Array.size", ptr addrspace(11) align 8 %"counts::Array.size_ptr", i64 8, i1 false), !dbg !122, !tbaa !36, !alias.scope !37, !noalias !41
; │└
   %bitcast10 = load i64, ptr %"counts::Array.size", align 8, !dbg !121, !tbaa !48, !alias.scope !50, !noalias !51
   %45 = icmp ult i64 %43, %bitcast10, !dbg !121
   %46 = xor i1 %45, true, !dbg !121
   br i1 %46, label %L71, label %L70, !dbg !121

L70:                                              ; preds = %L62
   br label %L74, !dbg !121

L71:                                              ; preds = %L62
   %47 = getelementptr inbounds i8, ptr %"new::Tuple52", i32 0, !dbg !121
   store i64 %42, ptr %47, align 8, !dbg !121, !tbaa !48, !alias.scope !50, !noalias !51
   %48 = addrspacecast ptr %"new::Tuple52" to ptr addrspace(11), !dbg !121
   call swiftcc void @j_throw_boundserror_3009(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"counts::Array", ptr addrspace(11) nocapture readonly %48) #10, !dbg !121
   call void @llvm.trap(), !dbg !121
   unreachable, !dbg !121

L74:                                              ; preds = %L70, %L59
; │ @ essentials.jl:920 within `getindex`
   %49 = addrspacecast ptr addrspace(10) %"counts::Array" to ptr addrspace(11), !dbg !123
   %50 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %49, i32 0, i32 0, !dbg !123
   %memoryref_data11 = load ptr, ptr addrspace(11) %50, align 8, !dbg !123, !tbaa !60, !alias.scope !63, !noalias !64
   %51 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %49, i32 0, i32 1, !dbg !123
   %memoryref_mem15 = load ptr addrspace(10), ptr addrspace(11) %51, align 8, !dbg !123, !tbaa !60, !alias.scope !63, !noalias !64, !dereferenceable_or_null !65, !align !66
   %52 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data11, 0, !dbg !123
   %"counts::Array.ref" = insertvalue { ptr, ptr addrspace(10) } %52, ptr addrspace(10) %memoryref_mem15, 1, !dbg !123
   %memoryref_offset = sub i64 %42, 1, !dbg !123
   %memoryref_byteoffset = mul i64 %memoryref_offset, 8, !dbg !123
   %memoryref_data_byteoffset13 = getelementptr i8, ptr %memoryref_data11, i64 %memoryref_byteoffset, !dbg !123
   %53 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset13, 0, !dbg !123
   %memory_ref14 = insertvalue { ptr, ptr addrspace(10) } %53, ptr addrspace(10) %memoryref_mem15, 1, !dbg !123
   %54 = addrspacecast ptr addrspace(10) %memoryref_mem15 to ptr addrspace(11), !dbg !123
   %55 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %54, i32 0, i32 0, !dbg !123
   %memory_len16 = load i64, ptr addrspace(11) %55, align 8, !dbg !123, !tbaa !67, !range !69, !alias.scope !63, !noalias !64
   %56 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem15, ptr %memoryref_data11), !dbg !123
   %memoryref_data17 = getelementptr inbounds i8, ptr addrspace(13) %56, i64 %memoryref_byteoffset, !dbg !123
   %57 = load i64, ptr addrspace(13) %memoryref_data17, align 8, !dbg !123, !tbaa !70, !alias.scope !73, !noalias !74
   br label %L78, !dbg !123

L78:                                              ; preds = %L74
; └
; ┌ @ int.jl:87 within `+`
   %58 = add i64 %57, 1, !dbg !119
; └
; ┌ @ array.jl:986 within `setindex!`
; │┌ @ array.jl:990 within `_setindex!`
    br i1 false, label %L93, label %L81, !dbg !124

L81:                                              ; preds = %L78
; ││┌ @ int.jl:86 within `-`
     %59 = sub i64 %42, 1, !dbg !128
; ││└
; ││┌ @ essentials.jl:11 within `length`
     %60 = addrspacecast ptr addrspace(10) %"counts::Array" to ptr addrspace(11), !dbg !130
     %"counts::Array.size_ptr18" = getelementptr inbounds i8, ptr addrspace(11) %60, i32 16, !dbg !130
     call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"counts::Array.size19", ptr addrspace(11) align 8 %"counts::Array.size_ptr18", i64 8, i1 false), !dbg !130, !tbaa !36, !alias.scope !37, !noalias !41
; ││└
; ││┌ @ int.jl:560 within `rem`
     %bitcast20 = load i64, ptr %"counts::Array.size19", align 8, !dbg !131, !tbaa !48, !alias.scope !50, !noalias !51
; ││└
; ││┌ @ int.jl:519 within `<`
     %61 = icmp ult i64 %59, %bitcast20, !dbg !132
; ││└
    %62 = xor i1 %61, true, !dbg !124
    br i1 %62, label %L90, label %L89, !dbg !124

L89:                                              ; preds = %L81
    br label %L93, !dbg !124

L90:                                              ; preds = %L81
    %63 = getelementptr inbounds i8, ptr %"new::Tuple50", i32 0, !dbg !124
    store i64 %42, ptr %63, align 8, !dbg !124, !tbaa !48, !alias.scope !50, !noalias !51
    %64 = addrspacecast ptr %"new::Tuple50" to ptr addrspace(11), !dbg !124
    call swiftcc void @j_throw_boundserror_3009(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"counts::Array", ptr addrspace(11) nocapture readonly %64) #10, !dbg !124
    call void @llvm.trap(), !dbg !124
    unreachable, !dbg !124

L93:                                              ; preds = %L89, %L78
; ││ @ array.jl:991 within `_setindex!`
; ││┌ @ Base_compiler.jl:54 within `getproperty`
     %65 = addrspacecast ptr addrspace(10) %"counts::Array" to ptr addrspace(11), !dbg !133
     %66 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %65, i32 0, i32 0, !dbg !133
     %memoryref_data22 = load ptr, ptr addrspace(11) %66, align 8, !dbg !133, !tbaa !60, !alias.scope !63, !noalias !64
     %67 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %65, i32 0, i32 1, !dbg !133
     %memoryref_mem28 = load ptr addrspace(10), ptr addrspace(11) %67, align 8, !dbg !133, !tbaa !60, !alias.scope !63, !noalias !64, !dereferenceable_or_null !65, !align !66
     %68 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data22, 0, !dbg !133
     %"counts::Array.ref21" = insertvalue { ptr, ptr addrspace(10) } %68, ptr addrspace(10) %memoryref_mem28, 1, !dbg !133
; ││└
    %memoryref_offset24 = sub i64 %42, 1, !dbg !136
    %memoryref_byteoffset25 = mul i64 %memoryref_offset24, 8, !dbg !136
    %memoryref_data_byteoffset26 = getelementptr i8, ptr %memoryref_data22, i64 %memoryref_byteoffset25, !dbg !136
    %69 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset26, 0, !dbg !136
    %memory_ref27 = insertvalue { ptr, ptr addrspace(10) } %69, ptr addrspace(10) %memoryref_mem28, 1, !dbg !136
    %70 = addrspacecast ptr addrspace(10) %memoryref_mem28 to ptr addrspace(11), !dbg !136
    %71 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %70, i32 0, i32 0, !dbg !136
    %memory_len29 = load i64, ptr addrspace(11) %71, align 8, !dbg !136, !tbaa !67, !range !69, !alias.scope !63, !noalias !64
    %72 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem28, ptr %memoryref_data22), !dbg !136
    %memoryref_data30 = getelementptr inbounds i8, ptr addrspace(13) %72, i64 %memoryref_byteoffset25, !dbg !136
    store i64 %58, ptr addrspace(13) %memoryref_data30, align 8, !dbg !136, !tbaa !70, !alias.scope !73, !noalias !74
; ││ @ array.jl:992 within `_setindex!`
    br label %L97, !dbg !137

L97:                                              ; preds = %L93
; │└
   br label %L98, !dbg !126

L98:                                              ; preds = %L97
; └
;  @ kernels.jl:54 within `histogram!`
; ┌ @ array.jl:901 within `iterate`
; │┌ @ int.jl:86 within `-`
    %73 = sub i64 %value_phi8, 1, !dbg !138
; │└
; │┌ @ essentials.jl:11 within `length`
    %74 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !141
    %"x::Array.size_ptr31" = getelementptr inbounds i8, ptr addrspace(11) %74, i32 16, !dbg !141
    call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size32", ptr addrspace(11) align 8 %"x::Array.size_ptr31", i64 8, i1 false), !dbg !141, !tbaa !36, !alias.scope !37, !noalias !41
; │└
; │┌ @ int.jl:560 within `rem`
    %bitcast33 = load i64, ptr %"x::Array.size32", align 8, !dbg !142, !tbaa !48, !alias.scope !50, !noalias !51
; │└
; │┌ @ int.jl:519 within `<`
    %75 = icmp ult i64 %73, %bitcast33, !dbg !143
; │└
   %76 = xor i1 %75, true, !dbg !139
   br i1 %76, label %L126, label %L106, !dbg !139

L106:                                             ; preds = %L98
; │┌ @ essentials.jl:919 within `getindex`
    br i1 true, label %L120, label %L108, !dbg !144

L108:                                             ; preds = %L106
    %77 = sub i64 %value_phi8, 1, !dbg !144
; ││┌ @ essentials.jl:11 within `length`
     %78 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !145
     %"x::Array.size_ptr34" = getelementptr inbounds i8, ptr addrspace(11) %78, i32 16, !dbg !145
     call void @llvm.memcpy.p0.p11.i64(ptr align 8 %"x::Array.size35", ptr addrspace(11) align 8 %"x::Array.size_ptr34", i64 8, i1 false), !dbg !145, !tbaa !36, !alias.scope !37, !noalias !41
; ││└
    %bitcast36 = load i64, ptr %"x::Array.size35", align 8, !dbg !144, !tbaa !48, !alias.scope !50, !noalias !51
    %79 = icmp ult i64 %77, %bitcast36, !dbg !144
    %80 = xor i1 %79, true, !dbg !144
    br i1 %80, label %L117, label %L116, !dbg !144

L116:                                             ; preds = %L108
    br label %L120, !dbg !144

L117:                                             ; preds = %L108
    %81 = getelementptr inbounds i8, ptr %"new::Tuple", i32 0, !dbg !144
    store i64 %value_phi8, ptr %81, align 8, !dbg !144, !tbaa !48, !alias.scope !50, !noalias !51
    %82 = addrspacecast ptr %"new::Tuple" to ptr addrspace(11), !dbg !144
    call swiftcc void @j_throw_boundserror_3008(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %"x::Array", ptr addrspace(11) nocapture readonly %82) #10, !dbg !144
    call void @llvm.trap(), !dbg !144
    unreachable, !dbg !144

L120:                                             ; preds = %L116, %L106
; ││ @ essentials.jl:920 within `getindex`
    %83 = addrspacecast ptr addrspace(10) %"x::Array" to ptr addrspace(11), !dbg !146
    %84 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %83, i32 0, i32 0, !dbg !146
    %memoryref_data38 = load ptr, ptr addrspace(11) %84, align 8, !dbg !146, !tbaa !60, !alias.scope !63, !noalias !64
    %85 = getelementptr inbounds { ptr, ptr addrspace(10) }, ptr addrspace(11) %83, i32 0, i32 1, !dbg !146
    %memoryref_mem44 = load ptr addrspace(10), ptr addrspace(11) %85, align 8, !dbg !146, !tbaa !60, !alias.scope !63, !noalias !64, !dereferenceable_or_null !65, !align !66
    %86 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data38, 0, !dbg !146
    %"x::Array.ref37" = insertvalue { ptr, ptr addrspace(10) } %86, ptr addrspace(10) %memoryref_mem44, 1, !dbg !146
    %memoryref_offset40 = sub i64 %value_phi8, 1, !dbg !146
    %memoryref_byteoffset41 = mul i64 %memoryref_offset40, 8, !dbg !146
    %memoryref_data_byteoffset42 = getelementptr i8, ptr %memoryref_data38, i64 %memoryref_byteoffset41, !dbg !146
    %87 = insertvalue { ptr, ptr addrspace(10) } zeroinitializer, ptr %memoryref_data_byteoffset42, 0, !dbg !146
    %memory_ref43 = insertvalue { ptr, ptr addrspace(10) } %87, ptr addrspace(10) %memoryref_mem44, 1, !dbg !146
    %88 = addrspacecast ptr addrspace(10) %memoryref_mem44 to ptr addrspace(11), !dbg !146
    %89 = getelementptr inbounds { i64, ptr }, ptr addrspace(11) %88, i32 0, i32 0, !dbg !146
    %memory_len45 = load i64, ptr addrspace(11) %89, align 8, !dbg !146, !tbaa !67, !range !69, !alias.scope !63, !noalias !64
    %90 = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %memoryref_mem44, ptr %memoryref_data38), !dbg !146
    %memoryref_data46 = getelementptr inbounds i8, ptr addrspace(13) %90, i64 %memoryref_byteoffset41, !dbg !146
    %91 = load double, ptr addrspace(13) %memoryref_data46, align 8, !dbg !146, !tbaa !70, !alias.scope !73, !noalias !74
    br label %L124, !dbg !146

L124:                                             ; preds = %L120
; │└
; │┌ @ int.jl:87 within `+`
    %92 = add i64 %value_phi8, 1, !dbg !147
; │└
; │┌ @ essentials.jl:919 within `getindex`
    br label %L127, !dbg !144

L126:                                             ; preds = %L98
    br label %L127, !dbg !144

L127:                                             ; preds = %L126, %L124
    %value_phi47 = phi double [ %91, %L124 ], [ undef, %L126 ]
    %value_phi48 = phi i64 [ %92, %L124 ], [ undef, %L126 ]
    %value_phi49 = phi i8 [ 0, %L124 ], [ 1, %L126 ]
; └└
  %93 = trunc i8 %value_phi49 to i1, !dbg !140
  %94 = xor i1 %93, true, !dbg !140
  %95 = xor i1 %94, true, !dbg !140
  br i1 %95, label %L133, label %L132, !dbg !140

L132:                                             ; preds = %L127
;  @ kernels.jl:52 within `histogram!`
; ┌ @ array.jl:901 within `iterate` @ array.jl:901
; │┌ @ essentials.jl:919 within `getindex`
    br label %L36, !dbg !54

L133:                                             ; preds = %L127, %L34
; └└
;  @ kernels.jl:54 within `histogram!`
  ret void, !dbg !140

after_noret:                                      ; No predecessors!
; ┌ @ array.jl:901 within `iterate`
; │┌ @ essentials.jl:919 within `getindex`
    call void @llvm.trap(), !dbg !144
    unreachable, !dbg !144

after_noret51:                                    ; No predecessors!
; └└
;  @ kernels.jl:53 within `histogram!`
; ┌ @ array.jl:986 within `setindex!`
; │┌ @ array.jl:990 within `_setindex!`
    call void @llvm.trap(), !dbg !124
    unreachable, !dbg !124

after_noret53:                                    ; No predecessors!
; └└
; ┌ @ essentials.jl:919 within `getindex`
   call void @llvm.trap(), !dbg !121
   unreachable, !dbg !121

after_throw:                                      ; No predecessors!
; └
; ┌ @ rounding.jl:475 within `floor`
; │┌ @ rounding.jl:479 within `round`
; ││┌ @ rounding.jl:480 within `_round_convert`
; │││┌ @ number.jl:7 within `convert`
; ││││┌ @ float.jl:923 within `Int64`
       call void @llvm.trap(), !dbg !112
       unreachable, !dbg !112

after_noret55:                                    ; No predecessors!
       call void @llvm.trap(), !dbg !112
       unreachable, !dbg !112

after_noret57:                                    ; No predecessors!
; └└└└└
;  @ kernels.jl:52 within `histogram!`
; ┌ @ array.jl:901 within `iterate` @ array.jl:901
; │┌ @ essentials.jl:919 within `getindex`
    call void @llvm.trap(), !dbg !54
    unreachable, !dbg !54
; └└
}

; Function Attrs: noinline optnone
define nonnull ptr addrspace(10) @"jfptr_histogram!_3007"(ptr addrspace(10) %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #1 {
top:
  %pgcstack = call ptr @julia.get_pgcstack()
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr addrspace(10), ptr %0, align 8, !tbaa !25, !invariant.load !0, !alias.scope !113, !noalias !114, !nonnull !0, !dereferenceable !148, !align !66
  %2 = getelementptr inbounds i8, ptr %"args::Any[]", i32 8
  %3 = load ptr addrspace(10), ptr %2, align 8, !tbaa !25, !invariant.load !0, !alias.scope !113, !noalias !114, !nonnull !0, !dereferenceable !148, !align !66
  call swiftcc void @"julia_histogram!_3006"(ptr nonnull swiftself %pgcstack, ptr addrspace(10) %1, ptr addrspace(10) %3)
  %jl_nothing = load ptr, ptr @jl_nothing, align 8, !tbaa !25, !invariant.load !0, !alias.scope !113, !noalias !114, !nonnull !0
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

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.floor.f64(double) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.trunc.f64(double) #2

; Function Signature: throw_boundserror(Array{Float64, 1}, Tuple{Int64})
; Function Attrs: noreturn
declare swiftcc void @j_throw_boundserror_3008(ptr nonnull swiftself, ptr addrspace(10), ptr addrspace(11) nocapture readonly) #6

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #7

; Function Signature: throw_boundserror(Array{Int64, 1}, Tuple{Int64})
; Function Attrs: noreturn
declare swiftcc void @j_throw_boundserror_3009(ptr nonnull swiftself, ptr addrspace(10), ptr addrspace(11) nocapture readonly) #8

declare nonnull ptr addrspace(10) @j1_InexactError_3010(ptr addrspace(10), ptr, i32)

declare nonnull ptr addrspace(10) @julia.call(ptr, ptr addrspace(10), ...)

; Function Attrs: nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite)
declare noalias nonnull ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10)) #9

; Function Attrs: noreturn
declare void @ijl_throw(ptr addrspace(12)) #10

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #4

attributes #0 = { "frame-pointer"="all" "julia.fsig"="histogram!(Array{Int64, 1}, Array{Float64, 1})" "probe-stack"="inline-asm" }
attributes #1 = { noinline optnone "frame-pointer"="all" "probe-stack"="inline-asm" }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { norecurse nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { noreturn "frame-pointer"="all" "julia.fsig"="throw_boundserror(Array{Float64, 1}, Tuple{Int64})" "probe-stack"="inline-asm" }
attributes #7 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #8 = { noreturn "frame-pointer"="all" "julia.fsig"="throw_boundserror(Array{Int64, 1}, Tuple{Int64})" "probe-stack"="inline-asm" }
attributes #9 = { nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite) }
attributes #10 = { noreturn }
attributes #11 = { nounwind willreturn allockind("alloc,uninitialized") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite) }

!llvm.module.flags = !{!1, !2}
!llvm.dbg.cu = !{!3}

!0 = !{}
!1 = !{i32 2, !"Dwarf Version", i32 4}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !4, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!4 = !DIFile(filename: "julia", directory: ".")
!5 = distinct !DISubprogram(name: "histogram!", linkageName: "julia_histogram!_3006", scope: null, file: !6, line: 51, type: !7, scopeLine: 51, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3, retainedNodes: !16)
!6 = !DIFile(filename: "kernels.jl", directory: ".")
!7 = !DISubroutineType(types: !8)
!8 = !{!9, !10, !11, !11}
!9 = !DICompositeType(tag: DW_TAG_structure_type, name: "Nothing", align: 8, elements: !0, runtimeLang: DW_LANG_Julia, identifier: "140348027862016")
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "#histogram!", align: 8, elements: !0, runtimeLang: DW_LANG_Julia, identifier: "140347870131024")
!11 = !DIDerivedType(tag: DW_TAG_typedef, name: "Array", baseType: !12)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 64, align: 64)
!13 = !DICompositeType(tag: DW_TAG_structure_type, name: "jl_value_t", file: !14, line: 71, align: 64, elements: !15)
!14 = !DIFile(filename: "julia.h", directory: "")
!15 = !{!12}
!16 = !{!17, !18, !19}
!17 = !DILocalVariable(name: "#self#", arg: 1, scope: !5, file: !6, line: 51, type: !10)
!18 = !DILocalVariable(name: "counts", arg: 2, scope: !5, file: !6, line: 51, type: !11)
!19 = !DILocalVariable(name: "x", arg: 3, scope: !5, file: !6, line: 51, type: !11)
!20 = !DILocation(line: 51, scope: !5)
!21 = !{!22, !22, i64 0}
!22 = !{!"jtbaa_gcframe", !23, i64 0}
!23 = !{!"jtbaa", !24, i64 0}
!24 = !{!"jtbaa"}
!25 = !{!26, !26, i64 0, i64 1}
!26 = !{!"jtbaa_const", !23, i64 0}
!27 = !DILocation(line: 11, scope: !28, inlinedAt: !31)
!28 = distinct !DISubprogram(name: "length;", linkageName: "length", scope: !29, file: !29, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!29 = !DIFile(filename: "essentials.jl", directory: ".")
!30 = !DISubroutineType(types: !0)
!31 = !DILocation(line: 901, scope: !32, inlinedAt: !34)
!32 = distinct !DISubprogram(name: "iterate;", linkageName: "iterate", scope: !33, file: !33, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!33 = !DIFile(filename: "array.jl", directory: ".")
!34 = !DILocation(line: 901, scope: !32, inlinedAt: !35)
!35 = !DILocation(line: 52, scope: !5)
!36 = !{!23, !23, i64 0}
!37 = !{!38, !40}
!38 = !{!"jnoalias_typemd", !39}
!39 = !{!"jnoalias"}
!40 = !{!"jnoalias_stack", !39}
!41 = !{!42, !43, !44}
!42 = !{!"jnoalias_gcframe", !39}
!43 = !{!"jnoalias_data", !39}
!44 = !{!"jnoalias_const", !39}
!45 = !DILocation(line: 560, scope: !46, inlinedAt: !31)
!46 = distinct !DISubprogram(name: "rem;", linkageName: "rem", scope: !47, file: !47, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!47 = !DIFile(filename: "int.jl", directory: ".")
!48 = !{!49, !49, i64 0}
!49 = !{!"jtbaa_stack", !23, i64 0}
!50 = !{!40}
!51 = !{!42, !43, !38, !44}
!52 = !DILocation(line: 519, scope: !53, inlinedAt: !31)
!53 = distinct !DISubprogram(name: "<;", linkageName: "<", scope: !47, file: !47, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!54 = !DILocation(line: 919, scope: !55, inlinedAt: !31)
!55 = distinct !DISubprogram(name: "getindex;", linkageName: "getindex", scope: !29, file: !29, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!56 = !DILocation(line: 11, scope: !28, inlinedAt: !54)
!57 = !{!43, !40}
!58 = !{!42, !38, !44}
!59 = !DILocation(line: 920, scope: !55, inlinedAt: !31)
!60 = !{!61, !61, i64 0}
!61 = !{!"jtbaa_arrayptr", !62, i64 0}
!62 = !{!"jtbaa_array", !23, i64 0}
!63 = !{!38}
!64 = !{!42, !40, !43, !44}
!65 = !{i64 16}
!66 = !{i64 8}
!67 = !{!68, !68, i64 0}
!68 = !{!"jtbaa_memorylen", !62, i64 0}
!69 = !{i64 0, i64 1152921504606846975}
!70 = !{!71, !71, i64 0}
!71 = !{!"jtbaa_arraybuf", !72, i64 0}
!72 = !{!"jtbaa_data", !23, i64 0}
!73 = !{!43}
!74 = !{!42, !40, !38, !44}
!75 = !DILocation(line: 467, scope: !76, inlinedAt: !78)
!76 = distinct !DISubprogram(name: "round;", linkageName: "round", scope: !77, file: !77, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!77 = !DIFile(filename: "float.jl", directory: ".")
!78 = !DILocation(line: 479, scope: !79, inlinedAt: !81)
!79 = distinct !DISubprogram(name: "round;", linkageName: "round", scope: !80, file: !80, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!80 = !DIFile(filename: "rounding.jl", directory: ".")
!81 = !DILocation(line: 475, scope: !82, inlinedAt: !83)
!82 = distinct !DISubprogram(name: "floor;", linkageName: "floor", scope: !80, file: !80, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!83 = !DILocation(line: 53, scope: !5)
!84 = !DILocation(line: 624, scope: !85, inlinedAt: !86)
!85 = distinct !DISubprogram(name: "<=;", linkageName: "<=", scope: !77, file: !77, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!86 = !DILocation(line: 920, scope: !87, inlinedAt: !88)
!87 = distinct !DISubprogram(name: "Int64;", linkageName: "Int64", scope: !77, file: !77, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!88 = !DILocation(line: 7, scope: !89, inlinedAt: !91)
!89 = distinct !DISubprogram(name: "convert;", linkageName: "convert", scope: !90, file: !90, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!90 = !DIFile(filename: "number.jl", directory: ".")
!91 = !DILocation(line: 480, scope: !92, inlinedAt: !78)
!92 = distinct !DISubprogram(name: "_round_convert;", linkageName: "_round_convert", scope: !80, file: !80, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!93 = !DILocation(line: 623, scope: !94, inlinedAt: !86)
!94 = distinct !DISubprogram(name: "<;", linkageName: "<", scope: !77, file: !77, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!95 = !DILocation(line: 466, scope: !76, inlinedAt: !96)
!96 = !DILocation(line: 469, scope: !97, inlinedAt: !98)
!97 = distinct !DISubprogram(name: "#trunc#64;", linkageName: "#trunc#64", scope: !80, file: !80, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!98 = !DILocation(line: 469, scope: !99, inlinedAt: !100)
!99 = distinct !DISubprogram(name: "trunc;", linkageName: "trunc", scope: !80, file: !80, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!100 = !DILocation(line: 45, scope: !101, inlinedAt: !86)
!101 = distinct !DISubprogram(name: "isinteger;", linkageName: "isinteger", scope: !102, file: !102, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!102 = !DIFile(filename: "floatfuncs.jl", directory: ".")
!103 = !DILocation(line: 496, scope: !104, inlinedAt: !100)
!104 = distinct !DISubprogram(name: "-;", linkageName: "-", scope: !77, file: !77, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!105 = !DILocation(line: 621, scope: !106, inlinedAt: !107)
!106 = distinct !DISubprogram(name: "==;", linkageName: "==", scope: !77, file: !77, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!107 = !DILocation(line: 42, scope: !108, inlinedAt: !100)
!108 = distinct !DISubprogram(name: "iszero;", linkageName: "iszero", scope: !90, file: !90, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!109 = !DILocation(line: 420, scope: !110, inlinedAt: !111)
!110 = distinct !DISubprogram(name: "unsafe_trunc;", linkageName: "unsafe_trunc", scope: !77, file: !77, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!111 = !DILocation(line: 921, scope: !87, inlinedAt: !88)
!112 = !DILocation(line: 923, scope: !87, inlinedAt: !88)
!113 = !{!44}
!114 = !{!42, !40, !43, !38}
!115 = !{i64 56}
!116 = !{!117, !117, i64 0}
!117 = !{!"jtbaa_immut", !118, i64 0}
!118 = !{!"jtbaa_value", !72, i64 0}
!119 = !DILocation(line: 87, scope: !120, inlinedAt: !83)
!120 = distinct !DISubprogram(name: "+;", linkageName: "+", scope: !47, file: !47, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!121 = !DILocation(line: 919, scope: !55, inlinedAt: !83)
!122 = !DILocation(line: 11, scope: !28, inlinedAt: !121)
!123 = !DILocation(line: 920, scope: !55, inlinedAt: !83)
!124 = !DILocation(line: 990, scope: !125, inlinedAt: !126)
!125 = distinct !DISubprogram(name: "_setindex!;", linkageName: "_setindex!", scope: !33, file: !33, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!126 = !DILocation(line: 986, scope: !127, inlinedAt: !83)
!127 = distinct !DISubprogram(name: "setindex!;", linkageName: "setindex!", scope: !33, file: !33, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!128 = !DILocation(line: 86, scope: !129, inlinedAt: !124)
!129 = distinct !DISubprogram(name: "-;", linkageName: "-", scope: !47, file: !47, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!130 = !DILocation(line: 11, scope: !28, inlinedAt: !124)
!131 = !DILocation(line: 560, scope: !46, inlinedAt: !124)
!132 = !DILocation(line: 519, scope: !53, inlinedAt: !124)
!133 = !DILocation(line: 54, scope: !134, inlinedAt: !136)
!134 = distinct !DISubprogram(name: "getproperty;", linkageName: "getproperty", scope: !135, file: !135, type: !30, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!135 = !DIFile(filename: "Base_compiler.jl", directory: ".")
!136 = !DILocation(line: 991, scope: !125, inlinedAt: !126)
!137 = !DILocation(line: 992, scope: !125, inlinedAt: !126)
!138 = !DILocation(line: 86, scope: !129, inlinedAt: !139)
!139 = !DILocation(line: 901, scope: !32, inlinedAt: !140)
!140 = !DILocation(line: 54, scope: !5)
!141 = !DILocation(line: 11, scope: !28, inlinedAt: !139)
!142 = !DILocation(line: 560, scope: !46, inlinedAt: !139)
!143 = !DILocation(line: 519, scope: !53, inlinedAt: !139)
!144 = !DILocation(line: 919, scope: !55, inlinedAt: !139)
!145 = !DILocation(line: 11, scope: !28, inlinedAt: !144)
!146 = !DILocation(line: 920, scope: !55, inlinedAt: !139)
!147 = !DILocation(line: 87, scope: !120, inlinedAt: !139)
!148 = !{i64 24}
