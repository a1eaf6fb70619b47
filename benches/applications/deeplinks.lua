-- Match an app's links against path patterns, gather their parameters and call handler functions.
local LINKS, ROUNDS = 500, 230
local SCHEME = "shop://"
local format = string.format

local function split(path)
  local parts = {}
  for part in path:gmatch("[^/]+") do parts[#parts + 1] = part end
  return parts
end

local function match(segments, path)
  if #path ~= #segments then return nil end
  local parameters = {}
  for i, segment in ipairs(segments) do
    if segment:sub(1, 1) == ":" then
      parameters[segment:sub(2)] = path[i]
    elseif segment ~= path[i]:lower() then
      return nil
    end
  end
  return parameters
end

local navigator = { patterns = {} }
function navigator:on(text, handler) table.insert(self.patterns, { segments = split(text), handler = handler }) end

function navigator:open(link)
  local front, query = link:match("([^?]*)%??(.*)", #SCHEME + 1)
  local path = split(front)
  for _, pattern in ipairs(self.patterns) do
    local parameters = match(pattern.segments, path)
    if parameters then
      for key, value in query:gmatch("([^&=]+)=([^&]*)") do parameters[key] = value:gsub("%+", " ") end
      pattern.handler(parameters)
      return true
    end
  end
  return false, { domain = "Navigator", code = 404, description = "No screen for " .. link }
end

local products, reviews, searches, carts, complaints = 0, 0, 0, 0, 0
navigator:on("cart/:step", function(p) carts = carts + tonumber(p.step) end)
navigator:on("products/:id", function(p) products = products + tonumber(p.id) end)
navigator:on("products/:id/reviews/:page", function(p) reviews = reviews + tonumber(p.id) % 7 + tonumber(p.page) end)
navigator:on("search", function(p) searches = searches + #p.q + tonumber(p.limit) end)
for round = 0, ROUNDS - 1 do
  for i = 0, LINKS - 1 do
    local n = round * 13 + i
    local kind = n % 5
    local link
    if kind == 0 then link = format("shop://products/%d?from=mail", n)
    elseif kind == 1 then link = format("shop://Products/%d/reviews/%d", n, i % 9)
    elseif kind == 2 then link = format("shop://search?q=red+shoes+%d&limit=%d", n, i % 50)
    elseif kind == 3 then link = format("shop://cart/%d", i % 3)
    else link = format("shop://offers/%d", n) end
    local opened, problem = navigator:open(link)
    if not opened then complaints = complaints + #problem.description end
  end
end
print(format("products %d\nreviews %d\nsearches %d\ncarts %d\ncomplaints %d",
  products, reviews, searches, carts, complaints))
