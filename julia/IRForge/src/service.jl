# The HTTP call.

const DEFAULT_URL = "http://127.0.0.1:8000"
const PATIENCE_SECONDS = 3600
const LOOPBACK = r"^(\w+://)?(localhost|127\.[\d.]+|\[::1\])(:|/|$)"

function setting(name::String, default::String="")
    value = strip(get(ENV, name, ""))
    return isempty(value) ? default : String(value)
end

function downloader_for(url::String)
    downloader = Downloads.Downloader(; grace=0)
    downloader.easy_hook = function (easy, _)
        # Downloads would give up on a compile that is silent for 20 seconds.
        Curl.setopt(easy, Curl.CURLOPT_LOW_SPEED_TIME, PATIENCE_SECONDS)
        # A proxy's loopback is not ours.
        occursin(LOOPBACK, url) && Curl.setopt(easy, Curl.CURLOPT_NOPROXY, "*")
    end
    return downloader
end

"""
    post(route, request::NamedTuple) -> Dict{String,Any}

Send `request` as JSON. Throws `CompileError` if the service finds fault with it, and otherwise
`ServiceError`.
"""
post(route::String, @nospecialize(request::NamedTuple)) = post(route, sprint(write_json, request))

function post(route::String, body::String)
    address, key = setting("IRFORGE_URL", DEFAULT_URL), setting("IRFORGE_API_KEY")
    url = rstrip(address, '/') * route
    headers = ["Content-Type" => "application/json"]
    isempty(key) || push!(headers, "Authorization" => "Bearer $key")
    input, output, downloader = IOBuffer(body), IOBuffer(), downloader_for(url)
    response =
        Downloads.request(url; method="POST", input, output, headers, downloader, throw=false)
    if response isa Downloads.RequestError
        remedy = "start one with `irforge serve`, or set IRFORGE_URL"
        throw(ServiceError("unreachable", "no service at $address ($(response.message)); $remedy"))
    end
    return read_answer(response.status, seekstart(output), address, !isempty(key))
end

function read_answer(status::Int, body::IO, address::String, has_key::Bool)
    answer = try
        read_json(body)
    catch error
        error isa Union{ArgumentError,EOFError} || rethrow()
    end
    if !(answer isa Dict{String,Any} && haskey(answer, status == 200 ? "outputs" : "code"))
        message = "the answer of $address (HTTP $status) is not irforge's; check IRFORGE_URL"
        throw(ServiceError("bad_answer", message))
    end
    status == 200 && return answer
    code, detail = answer["code"]::String, answer["detail"]::String
    status == 422 && throw(CompileError(code, detail))
    if status == 401
        detail = has_key ? "the key in IRFORGE_API_KEY is unknown or revoked" :
                 "a key is needed; set IRFORGE_API_KEY"
    end
    throw(ServiceError(code, "$address: $detail"))
end
