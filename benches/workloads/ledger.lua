-- Formatting and parsing: write rows of text, read them back into objects and total them by account.
local ROUNDS, LINES = 120, 1500

local function split(text, separator)
  local parts = {}
  for part in text:gmatch("[^" .. separator .. "]+") do parts[#parts + 1] = part end
  return parts
end

local function newTransfer(line)
  local fields = split(line, ";")
  return { account = fields[1], cents = tonumber(fields[2]), memo = fields[3]:upper() }
end

local balances, seed, refunds, total = {}, 3, 0, 0
for _ = 1, ROUNDS do
  local lines = {}
  for i = 0, LINES - 1 do
    seed = seed * 16807 % 2147483647
    local kind = seed % 5 ~= 0 and "payment" or "refund"
    lines[i + 1] = string.format("account-%03d;%d;%s %d", seed % 200, seed % 9999, kind, i)
  end
  for _, line in ipairs(split(table.concat(lines, "\n"), "\n")) do
    local transfer = newTransfer(line)
    if transfer.memo:sub(1, 6) == "REFUND" then refunds = refunds + 1 end
    balances[transfer.account] = (balances[transfer.account] or 0) + transfer.cents
  end
end
for _, balance in pairs(balances) do total = total + balance end
print(string.format("refunds %d total %d", refunds, total))
