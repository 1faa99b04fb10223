-- For wrk, with one thread: goes round the plays, giving each the next move of a tour.
-- Its arguments are a file of paths, a file of moves, a Content-Type, a pattern for the body, and a cookie.

local paths, tour, headers, pattern = {}, {}, {}, ""
local sent = -1 -- wrk asks for one request that it never sends

function init(arguments)
    for path in io.lines(arguments[1]) do paths[#paths + 1] = path end
    for move in io.lines(arguments[2]) do tour[#tour + 1] = move end
    headers["Content-Type"], pattern, headers["Cookie"] = arguments[3], arguments[4], arguments[5]
end

function request()
    local count = math.max(sent, 0)
    local step = math.floor(count / #paths)
    local body = pattern:gsub("COMMAND", tour[step % #tour + 1]):gsub("STEP", step)
    sent = sent + 1
    return wrk.format("POST", paths[count % #paths + 1], headers, body)
end

function done(summary, latency)
    local errors = summary.errors
    print(string.format('{"requests": %d, "seconds": %f, "p99": %f, "errors": %d}',
        summary.requests, summary.duration / 1e6, latency:percentile(99) / 1000,
        errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end
