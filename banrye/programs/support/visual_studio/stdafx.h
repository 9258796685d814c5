/* Visual Studio's projects include this header out of habit. Contest code needs nothing of it. */
