#include<cstdio>
#include<cstring>
#include<algorithm>
using namespace std;
int n,dian[40],se[40];
int wz[9],lx[9],na[2];
// cards are numbered from 1, lx: 1 left 2 right 3 floor
int suan(int a,int b,int c)
{
	int s=dian[a]+dian[b]+dian[c];
	return se[a]+se[b]+se[c]>0?s:-s;
}
int dfs(int k,int ren,int fen,int a,int b);
#define TRY(g) {int v=dfs(k+1,ren^1,fen+(g),a,b);if(ren==0)a=max(a,v);else b=min(b,v);}
int dfs(int k,int ren,int fen,int a,int b)
{
	if(k>2*n)return fen+dian[na[0]]*se[na[0]]+dian[na[1]]*se[na[1]];
	int h=na[ren];
	for(int i=1;i<8&&a<b;i++)
	{
		int x=wz[i],y=wz[i+1];
		if(lx[i]==2&&lx[i+1]==1)
		{
			lx[i]=3;lx[i+1]=0;wz[i]=k;
			TRY(suan(x,y,k));
			if(h&&a<b)
			{
				wz[i]=h;na[ren]=k;
				TRY(suan(x,y,h));
			}
			lx[i]=2;lx[i+1]=1;
		}
		else if(lx[i]==3&&h)
		{
			lx[i]=1;lx[i+1]=2;
			wz[i]=h;wz[i+1]=k;
			TRY(suan(x,h,k));
			wz[i]=k;wz[i+1]=h;
			if(a<b)TRY(suan(x,h,k));
			lx[i]=3;lx[i+1]=0;
		}
		wz[i]=x;wz[i+1]=y;na[ren]=h;
	}
	if(!h&&a<b)
	{
		na[ren]=k;
		TRY(0);
		na[ren]=0;
	}
	return ren?b:a;
}
int main()
{
	//freopen("data.in","r",stdin);
	char s[20],t[20];
	int cas=0;
	while(scanf("%s",s)==1&&strcmp(s,"End"))
	{
		scanf("%d",&n);
		for(int i=1;i<=2*n;i++)
		{
			scanf("%s",t);
			int j=0;
			for(dian[i]=0;t[j]<='9';j++)dian[i]=dian[i]*10+t[j]-'0';
			se[i]=t[j]=='R'?1:-1;
		}
		for(int i=1;i<=8;i++)wz[i]=i,lx[i]=i%2?1:2;
		int ans=dfs(9,se[9]<0,0,-1e9,1e9);
		if(s[0]=='B')ans=-ans;
		printf("Case %d: ",++cas);
		if(ans>=0)printf("%s wins %d\n",s,ans);
		else if(ans<0)printf("%s loses %d\n",s,-ans);
		else puts("Axel and Birgit tie");
	}
	return 0;
}
