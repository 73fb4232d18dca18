# Threads that share memory. On a CPU each thread is a task, and a barrier lets the others run.
const WIDTH = 8
const Shared = Core.LLVMPtr{Int32,3}

struct Nvidia end
struct Amd end
struct Tasks
    index::Int
    barrier::Ptr{Cvoid}
    memory::Shared
end

thread(::Nvidia) = ccall("llvm.nvvm.read.ptx.sreg.tid.x", llvmcall, Int32, ()) + 1
thread(::Amd) = ccall("llvm.amdgcn.workitem.id.x", llvmcall, Int32, ()) + 1
thread(device::Tasks) = device.index

barrier(::Nvidia) = ccall("llvm.nvvm.barrier0", llvmcall, Cvoid, ())
barrier(::Amd) = ccall("llvm.amdgcn.s.barrier", llvmcall, Cvoid, ())
barrier(device::Tasks) = ccall(device.barrier, Cvoid, ())

shared(device::Tasks) = device.memory
shared(_) = Base.llvmcall(("""
    @tile = internal addrspace(3) global [8 x i32] undef, align 4
    define ptr addrspace(3) @entry() alwaysinline { ret ptr addrspace(3) @tile }
    """, "entry"), Shared, Tuple{})

read_at(tile, i) = Base.llvmcall("""
    %at = getelementptr i32, ptr addrspace(3) %0, i64 %1
    %value = load i32, ptr addrspace(3) %at
    ret i32 %value""", Int32, Tuple{Shared,Int}, tile, i - 1)

write_at(tile, value, i) = Base.llvmcall("""
    %at = getelementptr i32, ptr addrspace(3) %0, i64 %2
    store i32 %1, ptr addrspace(3) %at
    ret void""", Cvoid, Tuple{Shared,Int32,Int}, tile, value, i - 1)

function reversed!(y, x, device)
    tile, i = shared(device), thread(device)
    write_at(tile, x[i], i)
    barrier(device)
    y[i] = read_at(tile, WIDTH + 1 - i)
    return
end

function scan!(y, x, device)
    tile, i = shared(device), thread(device)
    total = x[i]
    for step in (1, 2, 4)
        write_at(tile, total, i)
        barrier(device)
        i > step && (total += read_at(tile, i - step))
        barrier(device)
    end
    y[i] = total
    return
end

let_others_run() = (yield(); nothing)

function check_block(name, f, reference)
    vectors = (Span{Int32}, Span{Int32})
    compiled(name, "ptx", f, (vectors..., Nvidia); PTX...)
    compiled(name, "amd", f, (vectors..., Amd); AMD...)
    address = for_cpu(name, f, (vectors..., Tasks))
    address === nothing && return
    y, x, tile = zeros(Int32, WIDTH), rand(RNG, Int32(1):Int32(99), WIDTH), zeros(Int32, WIDTH)
    wait, memory = @cfunction(let_others_run, Cvoid, ()), reinterpret(Shared, pointer(tile))
    GC.@preserve y x tile @sync for i in 1:WIDTH
        @async launch(address, span(y), span(x), Tasks(i, wait, memory))
    end
    compare(name, y, Int32.(reference(x)))
end

check_block("shared_reverse", reversed!, reverse)
check_block("shared_scan", scan!, cumsum)
