-- Fill placeholders in letter templates from customer tables, with named filters and HTML escaping.
local CUSTOMERS, ROUNDS = 200, 320

local entities = { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;" }
local filters = {
  upper = string.upper,
  initial = function(text) return text:sub(1, 1) .. "." end,
  money = function(text) return string.format("$%.2f", tonumber(text) / 100) end,
}

local missing = 0
local function expand(tag, values)
  local words = tag:gmatch("[^|%s]+")
  local value = values[words()]
  if not value then
    missing = missing + 1
    return ""
  end
  local text = type(value) == "number" and string.format("%d", value) or value
  for name in words do
    local filter = filters[name]
    if filter then text = filter(text) end
  end
  return (text:gsub("[&<>]", entities))
end

local function render(source, values)
  return (source:gsub("{{(.-)}}", function(tag) return expand(tag, values) end))
end

local templates = {
  "<p>Dear {{ first }} {{ last }}, your order {{ order }} for {{ total | money }} has left {{ shop }}. {{ note }}</p>",
  "<h1>{{ shop | upper }}</h1><p>{{ first | initial | upper }} {{ last }} still owes {{ total | money }}.</p>",
}
local firsts, lasts = { "Ada", "Brian", "chloe", "Dev", "Elena" }, { "Ng", "Okafor", "Petrov" }
local length, escaped, letter = 0, 0, nil
for round = 0, ROUNDS - 1 do
  for i = 0, CUSTOMERS - 1 do
    local customer = {
      first = firsts[i % 5 + 1], last = lasts[i % 3 + 1], order = round * 1000 + i,
      total = i * 137 + round, shop = i % 7 ~= 0 and "Corner Books" or "Salt & Pepper",
      note = i % 4 == 0 and "<fragile>",
    }
    letter = render(templates[(i + round) % 2 + 1], customer)
    length = length + #letter
    if letter:find("&amp;", 1, true) then escaped = escaped + 1 end
  end
end
print(string.format("length %d\nescaped %d\nmissing %d\n%s", length, escaped, missing, letter))
