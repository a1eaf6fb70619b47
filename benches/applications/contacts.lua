-- An address book cleans phone numbers, drops duplicates, builds lettered sections and filters as a search is typed.
local CONTACTS, ROUNDS = 600, 110

local function capitalized(word) return word:sub(1, 1):upper() .. word:sub(2):lower() end

local Contact = {}
Contact.__index = Contact
function Contact.new(info)
  return setmetatable({
    given = capitalized(info.given), family = capitalized(info.family), phone = (info.phone:gsub("%D", "")),
  }, Contact)
end
function Contact:fullName() return self.given .. " " .. self.family end
function Contact:matches(query)
  return self:fullName():lower():find(query, 1, true) or self.phone:sub(1, #query) == query
end

local function precedes(a, b)
  if a.family ~= b.family then return a.family < b.family end
  if a.given ~= b.given then return a.given < b.given end
  return a.phone < b.phone
end

local seed = 411
local function pick(count)
  seed = seed * 16807 % 2147483647
  return seed % count
end

local given = { "anna", "ben", "carla", "dmitri", "emma", "farid", "grace", "hana", "ivan", "maria" }
local family = { "adams", "baker", "brown", "chen", "garcia", "khan", "martin", "meyer", "sato", "smith", "young" }
local kept, order, hits = 0, 0, 0
for _ = 1, ROUNDS do
  local contacts, phones = {}, {}
  for _ = 1, CONTACTS do
    local n = pick(1000000)
    local phone = string.format("(%d) 555-%04d", 200 + n % 7, n % 300)
    local contact = Contact.new({
      given = given[math.floor(n / 100) % 10 + 1], family = family[n % 11 + 1], phone = phone,
    })
    if not phones[contact.phone] then
      phones[contact.phone] = true
      contacts[#contacts + 1] = contact
    end
  end
  kept = kept + #contacts

  local sections, letters = {}, {}
  for _, contact in ipairs(contacts) do
    local letter = contact.family:sub(1, 1)
    if not sections[letter] then sections[letter], letters[#letters + 1] = {}, letter end
    table.insert(sections[letter], contact)
  end
  table.sort(letters)
  for _, letter in ipairs(letters) do
    table.sort(sections[letter], precedes)
    for _, contact in ipairs(sections[letter]) do order = (order * 31 + tonumber(contact.phone)) % 1000003 end
  end

  for _, typed in ipairs({ "MARti", "anna", "2035" }) do
    for length = 1, #typed do
      local query, found = typed:sub(1, length):lower(), {}
      for _, contact in ipairs(contacts) do
        if contact:matches(query) then found[#found + 1] = contact end
      end
      hits = hits + #found
    end
  end
end
print(string.format("kept %d\norder %d\nhits %d", kept, order, hits))
