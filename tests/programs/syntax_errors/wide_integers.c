unsigned __int128 wide;
