-- Parse a CSV of expenses into records and format a report by category and month.
local LINES = 1500
local ROUNDS = 67
local format = string.format

local function newExpense(row)
  if row.amount == "" then return nil end
  local vendor = row.vendor
  return { month = row.date:sub(1, 7), category = row.category:lower(), vendor = vendor, amount = tonumber(row.amount),
    abroad = vendor:sub(-4) == "GmbH" or vendor:find("Intl", 1, true) ~= nil }
end

local function parse(csv)
  local expenses, header = {}, nil
  for line in csv:gmatch("[^\n]+") do
    if line:sub(1, 1) ~= "#" then
      local fields = {}
      for field in (line .. ","):gmatch("([^,]*),") do fields[#fields + 1] = field end
      if header then
        local row = {}
        for i = 1, #header do row[header[i]] = fields[i] end
        expenses[#expenses + 1] = newExpense(row)
      else
        header = fields
      end
    end
  end
  return expenses
end

local function summarize(expenses)
  local groups, keys, lines = {}, {}, {}
  for _, expense in ipairs(expenses) do
    local key = expense.category .. "/" .. expense.month
    local group = groups[key]
    if not group then
      group = {}
      groups[key], keys[#keys + 1] = group, key
    end
    group[#group + 1] = expense
  end
  table.sort(keys)
  for i, key in ipairs(keys) do
    local vendors, count, total, abroad = {}, 0, 0, 0
    for _, expense in ipairs(groups[key]) do
      total = total + expense.amount
      if expense.abroad then abroad = abroad + expense.amount end
      if not vendors[expense.vendor] then vendors[expense.vendor], count = true, count + 1 end
    end
    lines[i] = format("%s %3d %10.2f %10.2f\n", key, count, total, abroad)
  end
  return table.concat(lines)
end

local categories = { "Travel", "Meals", "OFFICE", "Software", "travel" }
local suffixes = { "Ltd", "GmbH", "Intl Inc", "and Sons" }
local seed, count, checksum = 17, 0, 0
for _ = 1, ROUNDS do
  local csv = { "# Exported expenses\ndate,category,vendor,amount\n" }
  for i = 0, LINES - 1 do
    seed = seed * 16807 % 2147483647
    local amount = i % 50 ~= 0 and format("%.2f", seed % 49999 / 100) or ""
    csv[#csv + 1] = format("2023-%02d-%02d,%s,Vendor%d %s,%s\n", seed % 12 + 1, seed % 28 + 1, categories[seed % 5 + 1],
      seed % 23, suffixes[i % 4 + 1], amount)
  end
  local expenses = parse(table.concat(csv))
  count = count + #expenses
  local summary = summarize(expenses)
  for i = 1, #summary do checksum = (checksum * 31 + summary:byte(i)) % 1000003 end
end
print(format("expenses %d\nchecksum %d", count, checksum))
