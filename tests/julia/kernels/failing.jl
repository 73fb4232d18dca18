# Kernels that throw when `p[1]` is 1, and kernels that no device can run.
include("driver.jl")

"Records what Julia leaves in memory when it throws."
function check_throw(f)
    name = String(nameof(f))
    for_cpu(name, f, (Ptr{Int},))
    memory = [1, 0, 0]
    try
        GC.@preserve memory f(pointer(memory))
    catch
        record(name, "memory", join(memory, ' '))
    end
end

@noinline give_up(p, message) = (unsafe_store!(p, 5, 2); error(message))
@noinline mark(p) = (unsafe_store!(p, 6, 3); 7)
@noinline mark_through(holder) = (unsafe_store!(holder.p, 8, 3); 7)
@noinline throw_dice(p) = (unsafe_store!(p, 4, 2); nothing)

store_in_helper(p) = (x = unsafe_load(p); x == 1 && give_up(p, "bad $x, $(x / 3)"); nothing)
store_in_message(p) = (unsafe_load(p) == 1 && error("bad $(mark(p)) $(mark_through((; p, n=1)))"); nothing)
misleading_name(p) = (throw_dice(p); unsafe_load(p) == 1 && throw(DomainError(p, "bad")); nothing)
function atomic_in_loop(p)
    if unsafe_load(p) == 1
        for _ in 1:unsafe_load(p)+2
            unsafe_modify!(p + 8, +, 2, :monotonic)
        end
        throw(ArgumentError(join((1, unsafe_load(p)), ", ")))
    end
end
function check_in_message(p)
    x = unsafe_load(p)
    small = Int8(x * 1000)
    unsafe_store!(p, 9, 2)
    error("bad $small")
end
function fill_in_base(p)
    values = Span(p + 8, 2)
    @noinline fill!(values, 3)
    throw(BoundsError(values, 3))
end
function copy_in_base(p)
    @noinline Base.unsafe_copyto!(p + 8, p, 1)
    error("bad $(unsafe_load(p))")
end

mutable struct Holder{T}
    held::T
end
@noinline inner(holder) = holder.held
@noinline hold!(holder, value) = (holder.held = value; nothing)
function own_object(p)
    holder = Holder(Holder(1))
    hold!(inner(holder), 2)
    unsafe_store!(p, holder.held.held, 2)
    error("bad")
end
foreach(check_throw, (
    store_in_helper, store_in_message, misleading_name, atomic_in_loop, check_in_message,
    fill_in_base, copy_in_base, own_object,
))

refuse(f, types=(Ptr{Int},)) = compiled(String(nameof(f)), "ptx", f, types; PTX...)

@noinline noisy(x) = println(x) # several_faults
function several_faults(p)
    noisy(unsafe_load(p))
    x = ccall("llvm.log.f64", llvmcall, Float64, (Float64,), unsafe_load(p)) # several_faults
    unsafe_store!(p, TABLE[unsafe_trunc(Int, x)]) # several_faults
    return
end
const TABLE = [1, 2, 3]

@noinline marked_text(p) = (unsafe_store!(p, 1); "bad $(unsafe_load(p, 2))") # store_in_text
store_in_text(p) = error(marked_text(p))

@noinline function waited_text(x)
    while x != 1
        x = iseven(x) ? x ÷ 2 : 3x + 1
    end
    return "bad $x" # loop_in_text
end
loop_in_text(p) = error(waited_text(unsafe_load(p)))

function printed_first(p)
    println("giving up") # printed_first
    error("bad")
end

dispatched(p) = throw(Base.inferencebarrier(mark)(p)) # dispatched

@noinline peek_at(holder) = unsafe_load(holder.held) # address_in_object
function address_in_object(p)
    holder = Holder(p)
    hold!(holder, Ptr{Int}(pointer_from_objref(Holder{Int})))
    unsafe_store!(p, peek_at(holder))
    return
end

logged(p) = (TABLE[1] = unsafe_load(p); error("bad")) # logged
@noinline log_and_fail(table) = (table[1] = 1; error("bad")) # logged_by_helper
logged_by_helper(p) = log_and_fail(TABLE)
@noinline log!(table) = (table[1] = 1; nothing)
logged_in_view(p) = (log!(view(TABLE, 2:3)); error("bad")) # logged_in_view

function printed_message(p)
    message = unsafe_load(p) > 0 ? "high" : "low"
    println(message) # printed_message
    error(message)
end

const ADDRESS = UInt(pointer(TABLE))
@noinline address_or_not(x) = x > 0 ? ADDRESS : nothing
boxed_address(p) = (unsafe_store!(p, something(address_or_not(unsafe_load(p))) % Int); nothing)
shifted_address(p) = (unsafe_store!(p, Int(pointer_from_objref(TABLE)) >> 4); nothing) # shifted_address

foreach(refuse, (
    several_faults, store_in_text, loop_in_text, printed_first, dispatched, address_in_object,
    logged, logged_by_helper, logged_in_view, printed_message, boxed_address, shifted_address,
))
