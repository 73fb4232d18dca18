; RUN: gep-propagation,verify-gep-propagation
; RUN: gep-propagation,verify-gep-propagation,instcombine | VALUE
; RUN: gep-propagation<gc=bucket> | BUCKET
; RUN: gep-propagation<gc=looped> | LOOPED
; RUN: gep-propagation<gc=distance> | DISTANCE

target datalayout = "e-p271:32:32"

declare void @safepoint()

; Computed again, the load would read another bucket than the store wrote.
; BUCKET: error: pass_refused: {{.*}} `%slot = {{.*}}` is computed from an address and lives across a call
define i32 @bucket(ptr addrspace(271) %key, ptr addrspace(271) %table) gc "bucket" {
  %bits = ptrtoint ptr addrspace(271) %key to i32
  %hash = urem i32 %bits, 13
  %slot = getelementptr i32, ptr addrspace(271) %table, i32 %hash
  store i32 1, ptr addrspace(271) %slot
  call void @safepoint()
  %value = load i32, ptr addrspace(271) %slot
  ret i32 %value
}

; The call follows the use, and comes before it only by the back edge.
; LOOPED: error: pass_refused: {{.*}} `%hash = {{.*}}` is computed from an address
define void @looped(ptr addrspace(271) %key, ptr %out, i1 %c) gc "looped" {
entry:
  %bits = ptrtoint ptr addrspace(271) %key to i32
  %hash = call i32 @llvm.bswap.i32(i32 %bits)
  br label %loop
loop:
  store volatile i32 %hash, ptr %out
  call void @safepoint()
  br i1 %c, label %loop, label %exit
exit:
  ret void
}

; DISTANCE: error: pass_refused: {{.*}} `%gap = {{.*}}` is computed from an address
define i32 @distance(ptr addrspace(271) %a, ptr addrspace(271) %b) gc "distance" {
  %high = ptrtoint ptr addrspace(271) %b to i32
  %low = ptrtoint ptr addrspace(271) %a to i32
  %gap = sub i32 %high, %low
  call void @safepoint()
  ret i32 %gap
}

; CHECK-LABEL: @no_call_on_the_way(
; CHECK:       quick:
; CHECK-NEXT:    %bits = ptrtoint
; CHECK-NEXT:    %hash = mul i32 %bits, 31
define i32 @no_call_on_the_way(ptr addrspace(271) %key, i1 %c) gc "ark" {
entry:
  call void @safepoint()
  %bits = ptrtoint ptr addrspace(271) %key to i32
  %hash = mul i32 %bits, 31
  br i1 %c, label %quick, label %slow
slow:
  call void @safepoint()
  ret i32 0
quick:
  ret i32 %hash
}

; CHECK-LABEL: @an_address_again(
; CHECK-NEXT:    call void @safepoint()
; CHECK-NEXT:    %bits = ptrtoint
; CHECK-NEXT:    %rounded = and i32 %bits, -4096
; CHECK-NEXT:    %page = inttoptr
define i8 @an_address_again(ptr addrspace(271) %object) gc "ark" {
  %bits = ptrtoint ptr addrspace(271) %object to i32
  %rounded = and i32 %bits, -4096
  call void @safepoint()
  %page = inttoptr i32 %rounded to ptr addrspace(271)
  %flags = load i8, ptr addrspace(271) %page
  ret i8 %flags
}

; VALUE-LABEL: @narrow_difference(
; VALUE:         ret i16 -8
define i16 @narrow_difference(ptr addrspace(271) %a) gc "ark" {
  %end = getelementptr i8, ptr addrspace(271) %a, i32 65544
  %high = ptrtoint ptr addrspace(271) %end to i16
  %low = ptrtoint ptr addrspace(271) %a to i16
  %length = sub i16 %low, %high
  call void @safepoint()
  ret i16 %length
}

; VALUE-LABEL: @wide_difference(
; VALUE:         ret i64 -8
define i64 @wide_difference(ptr addrspace(271) %a) gc "ark" {
  %end = getelementptr inbounds nuw i8, ptr addrspace(271) %a, i32 8
  %high = ptrtoint ptr addrspace(271) %end to i64
  %low = ptrtoint ptr addrspace(271) %a to i64
  %length = sub i64 %low, %high
  call void @safepoint()
  ret i64 %length
}

; 4 - 4294967292, and not the offset 8.
; VALUE-LABEL: @wide_difference_that_wraps(
; VALUE:         ret i64 -4294967288
define i64 @wide_difference_that_wraps() gc "ark" {
  %a = inttoptr i32 -4 to ptr addrspace(271)
  %end = getelementptr i8, ptr addrspace(271) %a, i32 8
  %high = ptrtoint ptr addrspace(271) %end to i64
  %low = ptrtoint ptr addrspace(271) %a to i64
  %length = sub i64 %high, %low
  call void @safepoint()
  ret i64 %length
}
